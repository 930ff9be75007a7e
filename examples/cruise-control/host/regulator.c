/* A proportional-integral regulator in fixed point. It keeps its integral from
   call to call, so it relies on being called exactly when the controller says. */

enum { SCALE = 60, PROPORTIONAL = 6, FULL = 100 * SCALE };

static int integral; /* in 1/SCALE of a percent of throttle */

/* Starting from the driver's throttle avoids a jolt. */
void StartRegulator(int throttle) { integral = throttle * SCALE; }

/* Gives the throttle for an error of speed. The integral rests while the
   throttle is at a stop, or it would wind up. */
int Regulate(int error) {
  int demand = integral + error + PROPORTIONAL * error;
  if (demand < 0) return 0;
  if (demand > FULL) return FULL / SCALE;
  integral += error;
  return demand / SCALE;
}
