/* Written by dcc. Do not edit.
   Delays messages at random when the variable DCC_JITTER holds a seed. No trace may change. */
#ifndef DCC_JITTER_H
#define DCC_JITTER_H

#include <stdint.h>
#include <stdlib.h>
#include <time.h>

/* Gives the state of one sender's delays, which is 0 for none. */
static uint64_t jitter_start(int sender) {
  const char *seed = getenv("DCC_JITTER");
  return seed && *seed ? (strtoull(seed, NULL, 10) * 4099 + (uint64_t)sender) << 1 | 1 : 0;
}

static void sleep_for(long nanoseconds) {
  const struct timespec pause = {0, nanoseconds};
  nanosleep(&pause, NULL);
}

static void jitter(uint64_t *state) {
  *state *= UINT64_C(0xd1342543de82ef95);
  if (*state >> 62 == 1) sleep_for((long)(*state >> 32 & 0x3ffff));
}

#endif
