// The golden hash with no test library, for builds by other compilers and for other processors.
#include <cstdio>

#include "tests/game/movement/random_play.h"

int main() {
  const bool equal = rb::test::hash_of_random_play() == rb::test::golden_hash;
  std::puts(equal ? "The golden hash holds." : "The golden hash differs.");
  return equal ? 0 : 1;
}
