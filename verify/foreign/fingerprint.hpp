// Identifies the code that a check ran, so that neither a resumed run nor `merge` mixes in results
// of other code.
#pragma once

#include <string>

#include "verify/sweep/options.hpp"
#include "verify/sweep/subject.hpp"

namespace simt_math::verify {

/// A hash of the program and of every shared object that is loaded now: subjects, the libraries
/// that they link or have opened, and the CUDA plugin. Each file is read once, when it is first
/// seen, so replacing it during a run does not change the hash.
std::string hash_loaded_objects();

/// Runs the subject on probe inputs that do not depend on the shard, which makes it open what it
/// loads lazily. Returns `hash_loaded_objects` and the digest of those results, which also reflects
/// the data files and environment variables that they depend on. If the subject has unloaded a
/// library, its code cannot be identified, and the fingerprint matches no other.
std::string fingerprint_external_subject(const Subject& subject, const Options& options);

}  // namespace simt_math::verify
