/* Written by dcc. Do not edit.
   All that the parts of a distributed design ask of the system. dcc_threads.c and
   dcc_mpi.c provide it; to use your own primitives, define dcc_send and dcc_receive. */
#ifndef DCC_LINK_H
#define DCC_LINK_H

#include <stddef.h>

#ifdef __cplusplus
extern "C" {
#endif

/* A route is a FIFO of messages from one place to another. Place 0 has the inputs and outputs. */
typedef struct {
  int number; /* among the routes of the network */
  int from, to;
  size_t messages, bytes; /* the most that it must hold at once */
} dcc_route;

/* Adds a message to a route. It must not wait for the receiver while the route has room.
   It returns 0, or anything else if the message cannot be delivered. */
int dcc_send(const dcc_route *route, const void *data, size_t size);

/* Waits for the next message of a route, which has at most `room` bytes. It returns 0,
   or anything else if none will come: the run then stops everywhere, with an error. */
int dcc_receive(const dcc_route *route, void *data, size_t room, size_t *size);

/* The rest is needed only to launch the parts as dcc_threads.c and dcc_mpi.c do. */

typedef struct {
  const char *name;
  int (*run)(void); /* null at place 0 */
} dcc_place;

typedef struct {
  const dcc_place *places;
  const dcc_route *routes;
  int place_count, route_count;
} dcc_network;

/* Starts all places but 0, which is the caller. It returns null, or why it cannot. */
const char *dcc_launch(const dcc_network *network);

/* Waits for the end of the other places. Call it once the design is finished. */
void dcc_join(void);

#ifdef __cplusplus
}
#endif

#endif
