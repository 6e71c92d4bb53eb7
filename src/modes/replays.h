/* The recordings in the player's directory, and their casts. */
#ifndef MODES_REPLAYS_H
#define MODES_REPLAYS_H

#include "screens/title.h"
#include "script/scenario.h"
#include "script/script.h"

#define RECORDINGS_DIRECTORY "recordings"

typedef LIST(replay_entry) replay_list;

/* The newest first. The list needs replays_free() even after a failure. */
bool replays_find(shelf *shelf, replay_list *replays, problem *problem);
void replays_free(replay_list *replays);

/* Plays a script off the screen, into an asciicast for free(). The cast ends where the script
 * fails. The problem explains any verdict but VERDICT_FINE. The preferences may be NULL. */
verdict replay_cast(runner_setup setup, const preferences *preferences, const char *script,
                    buffer *cast, problem *problem);

/* Writes the cast of a run beside its recording, since a later release cannot. */
bool replay_keep_cast(runner_setup setup, const content *content, const char *recording,
                      problem *problem);

#endif
