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

static volatile sig_atomic_t end_asked, suspend_asked, continued;
static void (*restore_terminal)(void);
static sigset_t caught; /* as requests to end */

static void note_end(int number)
{
    (void)number;
    end_asked = 1;
}

static void note_suspend(int number)
{
    (void)number;
    suspend_asked = 1;
}

static void note_continue(int number)
{
    (void)number;
    continued = 1;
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
        handle(ending_signals[i], note_end);
    for (int i = 0; i < COUNT_OF(crashing_signals); i++)
        handle_unless_taken(crashing_signals[i], crash);
    handle_unless_taken(SIGTSTP, note_suspend);
    handle(SIGCONT, note_continue);
    handle(SIGXFSZ, SIG_IGN); /* a file size limit is then a failed save, like a full disk */

    sigset_t harmless;
    sigemptyset(&harmless);
    for (int i = 0; i < COUNT_OF(harmless_signals); i++)
        sigaddset(&harmless, harmless_signals[i]);
    sigemptyset(&caught);
    for (int number = 1; number < NSIG; number++) {
        struct sigaction present;
        if (!sigismember(&harmless, number))
            handle_unless_taken(number, note_end);
        if (sigaction(number, NULL, &present) == 0 && present.sa_handler == note_end)
            sigaddset(&caught, number);
    }
}

bool signals_ask_to_end(void)
{
    return end_asked;
}

bool signals_ask_to_suspend(void)
{
    return suspend_asked;
}

void signals_suspend(void)
{
    suspend_asked = 0;
    handle(SIGTSTP, SIG_DFL);
    raise(SIGTSTP);
    handle(SIGTSTP, note_suspend);
    signals_forget_continue();
}

bool signals_have_continued(void)
{
    return continued;
}

void signals_forget_continue(void)
{
    continued = 0;
}

sigset_t signals_hold(void)
{
    sigset_t held = caught;
    sigset_t before;
    sigaddset(&held, SIGTSTP);
    sigaddset(&held, SIGCONT);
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

void signals_release(const sigset_t *mask)
{
    sigprocmask(SIG_SETMASK, mask, NULL);
}
