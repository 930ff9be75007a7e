/* Like computations on doubles are done two at a time. Each lane rounds as it would alone.
   Without SSE2, or with DCC_NO_SIMD defined, a pair is a plain struct. */
#if defined __GNUC__ && defined __SSE2__ && !defined DCC_NO_SIMD
typedef double dcc_pair __attribute__((vector_size(16)));
typedef int64_t dcc_mask __attribute__((vector_size(16)));
#define DCC_LANE(a, k) ((a)[k])
#define DCC_BOTH(low, high) {low, high}
#define DCC_CONCEAL(kind, variable) __asm__("" : "+" kind(variable))
#define DCC_LANEWISE(type, name, parameters, whole, lane) \
  static inline DCC_UNUSED type name parameters { return (type)(whole); }
#else
typedef struct { double lanes[2]; } dcc_pair;
typedef struct { int lanes[2]; } dcc_mask;
#define DCC_LANE(a, k) ((a).lanes[k])
#define DCC_BOTH(low, high) {{low, high}}
#define DCC_CONCEAL(kind, variable) (void)0
#define DCC_LANEWISE(type, name, parameters, whole, lane) \
  static inline DCC_UNUSED type name parameters { type r; int k = 0; r.lanes[0] = (lane); k = 1; r.lanes[1] = (lane); return r; }
#endif

#define DCC_A DCC_LANE(a, k)
#define DCC_B DCC_LANE(b, k)
static inline DCC_UNUSED dcc_pair dcc_pair_of(double low, double high) { const dcc_pair r = DCC_BOTH(low, high); return r; }
static inline DCC_UNUSED dcc_mask dcc_mask_of(int low, int high) { const dcc_mask r = DCC_BOTH(-low, -high); return r; }
static inline DCC_UNUSED dcc_pair dcc_pair_load(const double *from) { dcc_pair r; memcpy(&r, from, sizeof r); return r; }
static inline DCC_UNUSED void dcc_pair_store(double *to, dcc_pair a) { memcpy(to, &a, sizeof a); }
/* GCC would put off the additions to the end of a long sum, and run out of registers for the products. */
static inline DCC_UNUSED double dcc_add_lanes(double sum, dcc_pair a) {
  sum += DCC_LANE(a, 0);
  DCC_CONCEAL("x", sum);
  sum += DCC_LANE(a, 1);
  DCC_CONCEAL("x", sum);
  return sum;
}
DCC_LANEWISE(dcc_pair, dcc_pair_neg, (dcc_pair a), -a, -DCC_A)
DCC_LANEWISE(dcc_pair, dcc_pair_add, (dcc_pair a, dcc_pair b), a + b, DCC_A + DCC_B)
DCC_LANEWISE(dcc_pair, dcc_pair_sub, (dcc_pair a, dcc_pair b), a - b, DCC_A - DCC_B)
DCC_LANEWISE(dcc_pair, dcc_pair_mul, (dcc_pair a, dcc_pair b), a * b, DCC_A * DCC_B)
DCC_LANEWISE(dcc_pair, dcc_pair_div, (dcc_pair a, dcc_pair b), a / b, DCC_A / DCC_B)
DCC_LANEWISE(dcc_pair, dcc_pair_min, (dcc_pair a, dcc_pair b), __builtin_ia32_minpd(a, b), DCC_A < DCC_B ? DCC_A : DCC_B)
DCC_LANEWISE(dcc_pair, dcc_pair_max, (dcc_pair a, dcc_pair b), __builtin_ia32_maxpd(a, b), DCC_A > DCC_B ? DCC_A : DCC_B)
DCC_LANEWISE(dcc_mask, dcc_pair_lt, (dcc_pair a, dcc_pair b), __builtin_ia32_cmpltpd(a, b), DCC_A < DCC_B)
DCC_LANEWISE(dcc_mask, dcc_pair_le, (dcc_pair a, dcc_pair b), __builtin_ia32_cmplepd(a, b), DCC_A <= DCC_B)
DCC_LANEWISE(dcc_mask, dcc_pair_eq, (dcc_pair a, dcc_pair b), __builtin_ia32_cmpeqpd(a, b), DCC_A == DCC_B)
DCC_LANEWISE(dcc_mask, dcc_pair_ne, (dcc_pair a, dcc_pair b), __builtin_ia32_cmpneqpd(a, b), DCC_A != DCC_B)
DCC_LANEWISE(dcc_mask, dcc_mask_not, (dcc_mask a), ~a, !DCC_A)
DCC_LANEWISE(dcc_mask, dcc_mask_and, (dcc_mask a, dcc_mask b), a & b, DCC_A && DCC_B)
DCC_LANEWISE(dcc_mask, dcc_mask_or, (dcc_mask a, dcc_mask b), a | b, DCC_A || DCC_B)
DCC_LANEWISE(dcc_mask, dcc_mask_ne, (dcc_mask a, dcc_mask b), a ^ b, !DCC_A != !DCC_B)
DCC_LANEWISE(dcc_mask, dcc_mask_eq, (dcc_mask a, dcc_mask b), ~(a ^ b), !DCC_A == !DCC_B)
DCC_LANEWISE(dcc_pair, dcc_mask_if, (dcc_mask c, dcc_pair a, dcc_pair b), (c & (dcc_mask)a) | (~c & (dcc_mask)b), DCC_LANE(c, k) ? DCC_A : DCC_B)
