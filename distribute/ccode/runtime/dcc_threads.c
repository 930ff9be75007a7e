/* Written by dcc. Do not edit.
   Runs each place as a POSIX thread. A route is a ring of bytes with one writer and one reader. */
#define _POSIX_C_SOURCE 200809L
#include <pthread.h>
#include <string.h>

#include "dcc_timing.h"
#include "dcc_link.h"

#define LOAD(place) __atomic_load_n(&(place), __ATOMIC_SEQ_CST)
#define STORE(place, value) __atomic_store_n(&(place), value, __ATOMIC_SEQ_CST)

/* A thread that must wait first polls, then lets others run, and then sleeps. */
enum { POLLS = 1000, YIELDS = 50, CACHE_LINE = 64 };

typedef struct {
  unsigned char *bytes;
  size_t size; /* a power of two */
  int broken, sleepers;
  pthread_mutex_t lock;
  pthread_cond_t changed;
  /* What each side writes has a cache line of its own. The counts of bytes only grow. */
  char before[CACHE_LINE];
  size_t written;
  uint64_t delays;
  int writer_refusals;
  char between[CACHE_LINE];
  size_t read;
  int reader_refusals;
  char after[CACHE_LINE];
} ring;

static const dcc_network *launched;
static ring *rings;
static pthread_t *threads;
static int thread_count;

/* Tells whether a count has reached a goal, also after it has wrapped around. */
static int reached(size_t *count, size_t goal) { return LOAD(*count) - goal <= SIZE_MAX / 2; }

static int wait_for(ring *r, size_t *count, size_t goal, int *refusals) {
  for (int tries = 0; tries < POLLS + YIELDS; tries++) {
    if (reached(count, goal)) return 1;
    if (tries >= POLLS && !give_way(refusals)) break;
  }
  pthread_mutex_lock(&r->lock);
  STORE(r->sleepers, LOAD(r->sleepers) + 1);
  while (!reached(count, goal) && !LOAD(r->broken)) pthread_cond_wait(&r->changed, &r->lock);
  STORE(r->sleepers, LOAD(r->sleepers) - 1);
  pthread_mutex_unlock(&r->lock);
  return reached(count, goal);
}

static void wake(ring *r) {
  if (!LOAD(r->sleepers)) return;
  pthread_mutex_lock(&r->lock);
  pthread_cond_broadcast(&r->changed);
  pthread_mutex_unlock(&r->lock);
}

static size_t before_wrap(const ring *r, size_t at, size_t size) {
  const size_t left = r->size - (at & (r->size - 1));
  return size < left ? size : left;
}

static void copy_in(ring *r, size_t at, const void *data, size_t size) {
  const size_t first = before_wrap(r, at, size);
  memcpy(r->bytes + (at & (r->size - 1)), data, first);
  memcpy(r->bytes, (const char *)data + first, size - first);
}

static void copy_out(const ring *r, size_t at, void *data, size_t size) {
  const size_t first = before_wrap(r, at, size);
  memcpy(data, r->bytes + (at & (r->size - 1)), first);
  memcpy((char *)data + first, r->bytes, size - first);
}

int dcc_send(const dcc_route *route, const void *data, size_t size) {
  ring *r = &rings[route->number];
  const size_t start = LOAD(r->written), end = start + sizeof size + size;
  jitter(&r->delays);
  if (size > route->bytes || !wait_for(r, &r->read, end - r->size, &r->writer_refusals)) return 1;
  copy_in(r, start, &size, sizeof size);
  copy_in(r, start + sizeof size, data, size);
  STORE(r->written, end);
  wake(r);
  return 0;
}

int dcc_receive(const dcc_route *route, void *data, size_t room, size_t *size) {
  ring *r = &rings[route->number];
  const size_t start = LOAD(r->read);
  if (!wait_for(r, &r->written, start + 1, &r->reader_refusals)) return 1;
  copy_out(r, start, size, sizeof *size);
  if (*size > room) return 1;
  copy_out(r, start + sizeof *size, data, *size);
  STORE(r->read, start + sizeof *size + *size);
  wake(r);
  return 0;
}

/* However a thread ends, nobody waits for it afterwards. */
static void break_routes(void *place) {
  const int number = (int)((const dcc_place *)place - launched->places);
  for (int i = 0; i < launched->route_count; i++) {
    if (launched->routes[i].from != number && launched->routes[i].to != number) continue;
    STORE(rings[i].broken, 1);
    wake(&rings[i]);
  }
}

static void *run_place(void *place) {
  pthread_cleanup_push(break_routes, place);
  ((const dcc_place *)place)->run();
  pthread_cleanup_pop(1);
  return NULL;
}

static int make_ring(ring *r, const dcc_route *route) {
  for (r->size = CACHE_LINE; r->size < route->bytes + route->messages * sizeof(size_t);) r->size *= 2;
  r->delays = jitter_start(route->number);
  return (r->bytes = (unsigned char *)malloc(r->size)) && !pthread_mutex_init(&r->lock, NULL) && !pthread_cond_init(&r->changed, NULL);
}

const char *dcc_launch(const dcc_network *network) {
  launched = network;
  rings = (ring *)calloc((size_t)network->route_count + 1, sizeof *rings);
  threads = (pthread_t *)calloc((size_t)network->place_count, sizeof *threads);
  if (!rings || !threads) return "there is not enough memory";
  for (int i = 0; i < network->route_count; i++)
    if (!make_ring(&rings[i], &network->routes[i])) return "there is not enough memory";
  for (thread_count = 0; thread_count + 1 < network->place_count; thread_count++) {
    if (!pthread_create(&threads[thread_count], NULL, run_place, (void *)&network->places[thread_count + 1])) continue;
    for (int place = 0; place < network->place_count; place++) break_routes((void *)&network->places[place]);
    dcc_join();
    return "a thread cannot be made";
  }
  return NULL;
}

void dcc_join(void) {
  while (thread_count > 0) pthread_join(threads[--thread_count], NULL);
  for (int i = 0; i < launched->route_count; i++) {
    pthread_cond_destroy(&rings[i].changed);
    pthread_mutex_destroy(&rings[i].lock);
    free(rings[i].bytes);
  }
  free(rings);
  free(threads);
}
