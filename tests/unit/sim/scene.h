/* Small scenes for the engine's tests, drawn as maps and played with fixture.yaml's content. */
#ifndef TESTS_SCENE_H
#define TESTS_SCENE_H

#include "store/data.h"
#include "support/shipped.h"
#include "support/unit.h"
#include "turn/forecast.h"

/* Rows end with a newline. `@` is the player; `a`, `f`, `n` and `h` are dummies on the ally,
 * friend, neutral and hostile sides; the rest is terrain. It lasts until the next scene. */
game *scene(const char *map);

/* The game's own data, with or without the fixture over it. Both last until the test ends. */
const game_data *fixture_data(void);

int32_t row_of(const game *game, table table, const char *id);
actor *who(const game *game, int x, int y);
actor *add_creature(game *game, const char *kind, side side, int x, int y);
void set_attribute(game *game, const actor *actor, int32_t attribute, int32_t value);
void afflict(game *game, const actor *actor, const char *status, const char *key);
bool has_status(const game *game, const actor *actor, const char *status);
void force_rolls(game *game, const int32_t *rolls); /* in turn, up to a 0 */

/* Gives the player the item, and returns the command that uses it there. */
command using(game *game, const char *item, int x, int y);
command moving(direction way);
void play(game *game, command command); /* fails the test if it is refused */
void wait_turns(game *game, int turns);

/* The first of the core's events of this type, on this target, since the last command. */
const dc_event *rule_event(const game *game, dc_event_type type, const actor *target);
int count_events(const game *game, event_type type);

/* The player's forecast of a command, which lasts until the next; and a victim in one, or NULL. */
const forecast *foresee(const game *game, command command);
const victim *victim_in(const forecast *forecast, const actor *actor);

#endif
