// While it lives, background jobs run as they do in a browser.
#pragma once

#include "engine/core/background_job.h"

namespace rb::test {

struct WithoutThreads {
  WithoutThreads() { set_has_threads(false); }
  WithoutThreads(const WithoutThreads&) = delete;
  WithoutThreads& operator=(const WithoutThreads&) = delete;
  ~WithoutThreads() { set_has_threads(true); }
};

}  // namespace rb::test
