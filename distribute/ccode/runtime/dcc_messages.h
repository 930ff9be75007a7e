/* Written by dcc. Do not edit.
   How a part packs values into messages. A message is a header and then the bytes of the values that are present. */
#ifndef DCC_MESSAGES_H
#define DCC_MESSAGES_H

#include <stdint.h>
#include <string.h>

#include "dcc_link.h"

/* A header is one of these, or the site at which the run has stopped. Nothing follows DCC_END or a site. */
enum { DCC_VALUES = 0, DCC_FIRST_INSTANT = -1, DCC_END = INT32_MAX, DCC_HEADER = sizeof(int32_t) };

/* One end of a route. */
typedef struct {
  const dcc_route *route;
  int sends;
  int32_t lost; /* the site for the loss of the other end */
  unsigned char *bytes;
  size_t room, used;
  int closed;
} dcc_end;

static inline void dcc_put(dcc_end *end, const void *value, size_t size) {
  memcpy(end->bytes + end->used, value, size);
  end->used += size;
}

static inline void *dcc_get(dcc_end *end, void *value, size_t size) {
  end->used += size;
  return memcpy(value, end->bytes + end->used - size, size);
}

/* Keeps the C compiler from computing a value later than here. */
static inline void dcc_need(const void *value) {
#ifdef __GNUC__
  __asm__ __volatile__("" : : "r"(value) : "memory");
#endif
  (void)value;
}

static inline int32_t dcc_flush(dcc_end *end, int32_t header) {
  const size_t size = end->used;
  memcpy(end->bytes, &header, DCC_HEADER);
  end->used = DCC_HEADER;
  end->closed = dcc_send(end->route, end->bytes, size) != 0;
  return end->closed ? end->lost : 0;
}

/* Gives the header of the next message. */
static inline int32_t dcc_await(dcc_end *end) {
  int32_t header = end->lost;
  size_t size = 0;
  if (dcc_receive(end->route, end->bytes, end->room, &size) == 0 && size >= DCC_HEADER) memcpy(&header, end->bytes, DCC_HEADER);
  end->used = DCC_HEADER;
  end->closed = header > 0;
  return header;
}

/* Tells the neighbours that the run is over, and takes what they still send, so that nothing is left under way. */
static inline void dcc_close(dcc_end *ends, int count, int32_t site) {
  for (int i = 0; i < count; i++) {
    ends[i].used = DCC_HEADER;
    if (ends[i].sends && !ends[i].closed) dcc_flush(&ends[i], site ? site : DCC_END);
  }
  for (int i = 0; i < count; i++) {
    while (!ends[i].sends && !ends[i].closed) dcc_await(&ends[i]);
    ends[i].closed = 0;
  }
}

#endif
