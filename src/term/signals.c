/* Signal handling. A request to end or suspend only sets a flag, which the terminal reads between
 * frames, when it is safe to save. A crash restores the terminal and then raises its signal again.
 */
#include "term/signals.h"

#include "base/list.h"

static const int ending_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM};
static const int crashing_signals[] = {SIGABRT, SIGBUS, SIGFPE, SIGILL, SIGSEGV, SIGSYS, SIGTRAP};

/* Any other signal would end the process too, and is taken as a request to end. */
static const int harmless_signals[] = {
    SIGCHLD, SIGCONT, SIGTSTP, SIGTTIN, SIGTTOU, SIGURG, SIGWINCH,
#ifdef SIGINFO
    SIGINFO,
#endif
};

volatile struct signals signals;
static void (*restore_terminal)(void);
static sigset_t caught;

static void note(int number)
{
    *(number == SIGTSTP   ? &signals.suspend
      : number == SIGCONT ? &signals.continued
                          : &signals.end) = 1;
}

/* Without SA_RESTART, so that a signal ends the wait for a key. */
static void handle(int number, void (*handler)(int))
{
    struct sigaction action = {.sa_handler = handler};
    sigemptyset(&action.sa_mask);
    sigaction(number, &action, NULL);
}

static void crash(int number)
{
    handle(number, SIG_DFL);
    restore_terminal();
    raise(number);
}

/* Leaves alone a signal that is ignored or already handled, as by a sanitizer. */
static void handle_unless_taken(int number, void (*handler)(int))
{
    struct sigaction present;
    if (sigaction(number, NULL, &present) == 0 && present.sa_handler == SIG_DFL)
        handle(number, handler);
}

void signals_catch(void (*restore)(void))
{
    restore_terminal = restore;
    for (int i = 0; i < COUNT_OF(ending_signals); i++)
        handle(ending_signals[i], note);
    for (int i = 0; i < COUNT_OF(crashing_signals); i++)
        handle_unless_taken(crashing_signals[i], crash);
    handle_unless_taken(SIGTSTP, note);
    handle(SIGCONT, note);
    handle(SIGXFSZ, SIG_IGN); /* a file size limit is then a failed save, like a full disk */

    sigset_t harmless;
    sigemptyset(&harmless);
    for (int i = 0; i < COUNT_OF(harmless_signals); i++)
        sigaddset(&harmless, harmless_signals[i]);
    sigemptyset(&caught);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction present;
        if (!sigismember(&harmless, number))
            handle_unless_taken(number, note);
        if (sigaction(number, NULL, &present) == 0 && present.sa_handler == note)
            sigaddset(&caught, number);
    }
}

void signals_suspend(void)
{
    signals.suspend = 0;
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note);
    signals.continued = 0;
}

sigset_t signals_hold(void)
{
    sigset_t held = caught;
    sigset_t before;
    sigaddset(&held, SIGWINCH);
    sigprocmask(SIG_BLOCK, &held, &before);
    return before;
}

sigset_t signals_hold_background(void)
{
    sigset_t held;
    sigset_t before;
    sigemptyset(&held);
    sigaddset(&held, SIGTTOU);
    sigaddset(&held, SIGTTIN);
    sigprocmask(SIG_BLOCK, &held, &before);
    return before;
}
