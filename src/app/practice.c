/* The tutorial and the range: games that keep no save and no score. */
#include "app/practice.h"

#include "modes/range/range.h"
#include "modes/tutorial/tutorial.h"

bool practice_tutorial(session *session, const char *lesson, problem *problem)
{
    runner_setup setup = options_runner_setup(session->given, &session->data);
    if (!tutorial_open(session->ui, &setup, lesson, problem))
        return false;
    session_switch(session, NULL);
    return true;
}

bool practice_range(session *session, const char *path, problem *problem)
{
    runner_setup setup = options_runner_setup(session->given, &session->data);
    if (!range_open(session->ui, &setup, path, problem))
        return false;
    session_switch(session, NULL);
    return true;
}
