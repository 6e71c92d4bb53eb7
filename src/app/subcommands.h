/* The subcommands. Those that use the screen are in play.c, the others in files of their names. */
#ifndef APP_SUBCOMMANDS_H
#define APP_SUBCOMMANDS_H

#include "app/options.h"

extern const subcommand title_subcommand; /* dangerclose alone */
extern const subcommand new_subcommand;
extern const subcommand continue_subcommand;
extern const subcommand tutorial_subcommand;
extern const subcommand puzzle_subcommand;
extern const subcommand range_subcommand;
extern const subcommand replay_subcommand;
extern const subcommand show_subcommand;
extern const subcommand run_subcommand;
extern const subcommand simulate_subcommand;
extern const subcommand rules_subcommand;
extern const subcommand check_subcommand;
extern const subcommand vectors_subcommand;

#endif
