// All that a function is written in.
#pragma once

#include "approximate.hpp"
#include "collective.hpp"
#include "derived.hpp"
#include "expression.hpp"
#include "long.hpp"
#include "narrow.hpp"
#include "table.hpp"
