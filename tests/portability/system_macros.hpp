// System headers and macros that a user's file may have before any header of simt_math.
#pragma once

#include <complex.h>
#include <elf.h>
#include <math.h>
#include <netinet/in.h>
#include <signal.h>
#include <sys/ioctl.h>
#include <sys/param.h>
#include <sys/stat.h>
#include <sys/sysmacros.h>
#include <termios.h>
#include <unistd.h>
#if __has_include(<X11/Xlib.h>)
#include <X11/Xlib.h>
#include <X11/Xutil.h>
#endif

// libstdc++ for Windows removes `min` and `max` itself. Here, the standard headers come first.
#include <bits/stdc++.h>
#if defined(__CUDACC__)
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#endif

// <windows.h>.
#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define near
#define far
#define pascal
#define cdecl
#define small char
#define hyper long long
#define interface struct
#define IN
#define OUT
#define OPTIONAL
#define CONST const
#define ERROR 0
#define DOMAIN 1
#define Yield()
// <curses.h>, without NCURSES_NOMACROS.
#define instr(text) winstr(stdscr, text)
#define timeout(delay) wtimeout(stdscr, delay)
#define refresh() wrefresh(stdscr)
// macOS's <AssertMacros.h>.
#define check(assertion) __Check(assertion)
#define require(assertion, label) __Require(assertion, label)
