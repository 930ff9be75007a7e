/* Written by dcc. Do not edit.
   How the transports wait, and how they delay messages when the variable DCC_JITTER holds a seed. */
#ifndef DCC_TIMING_H
#define DCC_TIMING_H

#include <sched.h>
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

/* Lets another place run on this core, which is quicker than sleeping. On a busy machine
   that gives a stranger a whole time slice: it then refuses for a while, and gives 0. */
static int give_way(int *refusals) {
  enum { TOO_LONG = 500000, A_WHILE = 10000 };
  struct timespec before, after;
  if (*refusals > 0) {
    --*refusals;
    return 0;
  }
  clock_gettime(CLOCK_MONOTONIC, &before);
  sched_yield();
  clock_gettime(CLOCK_MONOTONIC, &after);
  if ((int64_t)(after.tv_sec - before.tv_sec) * 1000000000 + after.tv_nsec - before.tv_nsec > TOO_LONG) *refusals = A_WHILE;
  return 1;
}

static void jitter(uint64_t *state) {
  *state *= UINT64_C(0xd1342543de82ef95);
  if (*state >> 62 == 1) sleep_for((long)(*state >> 32 & 0x3ffff));
}

#endif
