/* Signals become flags, which are acted on between frames, where it is safe to save. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>

/* Call it before curses starts, which would take these signals for itself. `restore` is called if
 * the program crashes. */
void signals_catch(void (*restore)(void));

extern volatile struct signals {
    sig_atomic_t end, suspend; /* the program has been asked to */

    /* After any other stop, such as by SIGSTOP. Whoever acts on it clears it. */
    sig_atomic_t continued;
} signals;

/* Stops the process, as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/* Blocks these signals and SIGWINCH, so that none arrives between testing the flags and sleeping.
 * Returns the previous mask, for pselect() and sigprocmask(). */
sigset_t signals_hold(void);
sigset_t signals_hold_background(void); /* likewise, those that stop a background process */

#endif
