/* What a server is told of the externals that it runs. */
#ifndef DCC_SERVER_H
#define DCC_SERVER_H

#include "dcc_values.h"

typedef struct {
  const dcc_type *inputs, *outputs; /* structs */
  size_t state_size;
  void (*start)(void *state); /* null when it has no state */
  void (*call)(void *state, void *inputs, void *outputs);
} dcc_external;

int dcc_serve(const dcc_external *externals, const dcc_type *const *types);

#endif
