/* Makes system calls fail or kill the process, by way of the linker's --wrap. */
#include "failing.h"

#include <errno.h>
#include <signal.h>
#include <unistd.h>

static mishap planned;
static int countdown = -1;
static const char *struck;

void failing_start(mishap what, int step)
{
    planned = what;
    countdown = what == MISHAP_NO_LINKS ? -1 : step;
    struck = NULL;
}

const char *failing_stop(void)
{
    planned = MISHAP_ERROR;
    countdown = -1;
    return struck;
}

static bool strikes(const char *call)
{
    if (countdown < 0 || countdown-- > 0)
        return false;
    if (planned == MISHAP_KILL)
        (void)raise(SIGKILL);
    struck = call;
    errno = ENOSPC;
    return true;
}

/* The linker chooses these names. */
/* NOLINTBEGIN(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
ssize_t __real_write(int descriptor, const void *bytes, size_t size);
ssize_t __wrap_write(int descriptor, const void *bytes, size_t size);
int __real_fsync(int descriptor), __wrap_fsync(int descriptor);
int __real_close(int descriptor), __wrap_close(int descriptor);
int __real_link(const char *from, const char *to), __wrap_link(const char *from, const char *to);
int __real_rename(const char *from, const char *to);
int __wrap_rename(const char *from, const char *to);

ssize_t __wrap_write(int descriptor, const void *bytes, size_t size)
{
    if (countdown == 0 && __real_write(descriptor, bytes, size / 2) < 0)
        return -1;
    return strikes("write") ? -1 : __real_write(descriptor, bytes, size);
}

int __wrap_fsync(int descriptor)
{
    return strikes("fsync") ? -1 : __real_fsync(descriptor);
}

int __wrap_close(int descriptor)
{
    int result = __real_close(descriptor);
    return strikes("close") ? -1 : result;
}

int __wrap_link(const char *from, const char *to)
{
    errno = EPERM;
    return planned == MISHAP_NO_LINKS || strikes("link") ? -1 : __real_link(from, to);
}

int __wrap_rename(const char *from, const char *to)
{
    return strikes("rename") ? -1 : __real_rename(from, to);
}
/* NOLINTEND(bugprone-reserved-identifier,cert-dcl37-c,cert-dcl51-cpp) */
