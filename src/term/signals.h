/* Signals become flags, which are acted on between frames, where it is safe to save. */
#ifndef TERM_SIGNALS_H
#define TERM_SIGNALS_H

#include <signal.h>
#include <stdbool.h>

/* Call it before curses starts, which would take these signals for itself. `restore` is called if
 * the program crashes. */
void signals_catch(void (*restore)(void));

bool signals_ask_to_end(void);
bool signals_ask_to_suspend(void);

/* Stops the process, as Ctrl-Z would have, and returns when it is continued. */
void signals_suspend(void);

/* Whether the process has been continued after any other stop, such as by SIGSTOP. */
bool signals_have_continued(void);
void signals_forget_continue(void);

/* Blocks these signals and SIGWINCH, so that none arrives between testing the flags and sleeping.
 * Returns the previous mask, for pselect() and signals_release(). */
sigset_t signals_hold(void);
sigset_t signals_hold_background(void); /* likewise, those that stop a background process */
void signals_release(const sigset_t *mask);

#endif
