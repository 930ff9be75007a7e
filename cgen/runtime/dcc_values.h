/* How the values of a design are laid out, for the code that is the same for every design. */
#ifndef DCC_VALUES_H
#define DCC_VALUES_H

#include <stddef.h>
#include <stdint.h>

typedef enum {
  DCC_BOOL, DCC_SIGNED, DCC_UNSIGNED, DCC_REAL, DCC_ENUM, DCC_STRING, DCC_ARRAY, DCC_STRUCT, DCC_HOST
} dcc_kind;

/* A field of a struct, a label of an enum (which has only a name), or the element of an array (only a type). */
typedef struct {
  const char *name;
  size_t offset;
  const struct dcc_type *type;
} dcc_member;

typedef struct dcc_type {
  dcc_kind kind;
  size_t size;
  size_t count; /* of fields, labels or elements */
  const dcc_member *members;
  const char *name;
  /* The text of a host type, as far as the user's C gives it one. */
  int (*read)(void *value, char *text);
  const char *(*write)(void *value);
} dcc_type;

#endif
