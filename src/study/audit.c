/* Audits of a bot's throws, and of the content that its runs meet. */
#include "study/tally.h"

#include <string.h>

#include "combat/charge.h"
#include "content/district.h"
#include "formats/words.h"
#include "sim/actor.h"
#include "sim/pack.h"
#include "sim/senses.h"

/* Throws. How often a throw is a dilemma, and which content a run meets. */

/* The two ways to count a throw's damage. */
enum { DEALT, HP_TAKEN, YARDSTICKS };

typedef struct throw_effect {
    bool hits_enemy, hits_other;
    int64_t damage[YARDSTICKS]; /* to enemies */
} throw_effect;

static throw_effect effect_of(const game *game, const charge *charge)
{
    const actor *player = game_player(game);
    throw_effect effect = {0};
    LIST_EACH (const actor, each, game->actors) {
        if (!each->present || each == player || !charge_reaches(game, charge, each->at) ||
            !player_knows(game, each) || !actor_is_up(game, each))
            continue;
        if (!guise_seems_hostile(game, player, each)) {
            effect.hits_other = true;
            continue;
        }
        dc_hit hit;
        const dc_outcome *outcome;
        charge_hit(game, charge, each, &hit);
        effect.hits_enemy = true;
        if (dc_forecast(game->world, &hit, &outcome) == DC_OK) {
            effect.damage[DEALT] += outcome->trace.amounts[DC_STAGE_DEFENSE];
            effect.damage[HP_TAKEN] += outcome->hp_lost;
        }
    }
    return effect;
}

static bool beats(throw_effect one, throw_effect other, int yardstick)
{
    if (!one.hits_enemy || !other.hits_enemy)
        return one.hits_enemy;
    int64_t lead = one.damage[yardstick] - other.damage[yardstick];
    return lead > 0 || (lead == 0 && other.hits_other && !one.hits_other);
}

static void try_every_tile(const game *game, int32_t item, throw_effect best[YARDSTICKS])
{
    const actor *player = game_player(game);
    point from = player->at;
    int range = item_range(game, player, item);
    charge charge = charge_prepare(game, player, item, from);
    for (charge.at.y = from.y - range; charge.at.y <= from.y + range; charge.at.y++)
        for (charge.at.x = from.x - range; charge.at.x <= from.x + range; charge.at.x++) {
            throw_effect effect = effect_of(game, &charge);
            command throw = command_to_use(game, item, charge.at);
            for (int yardstick = 0; yardstick < YARDSTICKS; yardstick++)
                if (beats(effect, best[yardstick], yardstick) &&
                    check_command(game, player, throw) == ACCEPTED)
                    best[yardstick] = effect;
        }
}

void audit_dilemma(tally *tally, const game *game)
{
    if (!senses_fight_is_on(game))
        return;
    const actor *player = game_player(game);
    throw_effect best[YARDSTICKS] = {0};
    PACK_EACH (held, game, player) {
        const item *item = game_item(game, held->item);
        if (item->class == CLASS_GRENADE && !(item->traits & ITEM_HELPFUL))
            try_every_tile(game, held->item, best);
    }
    tally->counts[MEASURE_THROW_TURNS] += best[DEALT].hits_enemy;
    tally->counts[MEASURE_DILEMMA_TURNS] += best[DEALT].hits_other;
    tally->counts[MEASURE_COSTLY_TURNS] += best[HP_TAKEN].hits_other;
}

void audit_appearances(tally *tally, const game *game)
{
    LIST_EACH (const game_event, event, game->events)
        if (event->item != NO_REFERENCE)
            tally_note_once(tally, NOTE_ITEM, event->item);
    LIST_EACH (actor *const, each, game->living)
        if ((*each)->kind != NO_REFERENCE && player_sees(game, (*each)->at))
            tally_note_once(tally, NOTE_CREATURE, (*each)->kind);
    PACK_EACH (held, game, game_player(game))
        tally_note_once(tally, NOTE_ITEM, held->item);
    LIST_EACH (const loot, each, game->loot)
        if (each->seen)
            tally_note_once(tally, NOTE_ITEM, each->item);
}

/* Content in use */

/* A mark is in use only where it is drawn, and the coin only where something gives it. */
static bool only_defines(const field *field)
{
    return strcmp(field->name, "marks") == 0 || strcmp(field->name, "coin") == 0;
}

static void follow(const content *content, const field *field, const void *value,
                   reference_list in_use[TABLE_COUNT])
{
    if (field->type == FIELD_REFERENCE) {
        int32_t row = *(const int32_t *)value;
        if (row == NO_REFERENCE || field->table < MENTION_TABLES ||
            references_hold(&in_use[field->table], row))
            return;
        LIST_PUSH(in_use[field->table], row);
        field = field_named(&content_schema, table_names[field->table], NO_ORIGIN, &(problem){0});
        value = field_value(field, content, row);
    }
    for (int i = 0; field->type == FIELD_RECORD && i < field->record->field_count; i++) {
        const struct field *part = &field->record->fields[i];
        for (int32_t index = 0; !only_defines(part) && index < field_count(part, value); index++)
            follow(content, part, field_value(part, value, index), in_use);
    }
}

static void follow_marks(const content *content, const district *district, const piece *piece,
                         const char *symbols, reference_list in_use[TABLE_COUNT])
{
    for (; *symbols; symbols++) {
        const map_mark *mark = find_mark(content, district, piece, *symbols);
        if (mark)
            follow(content, field_named(&district_schema, "marks", NO_ORIGIN, &(problem){0}), mark,
                   in_use);
    }
}

static void follow_stops(const content *content, const district *district, const stop_list *stops,
                         reference_list in_use[TABLE_COUNT])
{
    LIST_EACH (const stop, each, *stops) {
        follow_marks(content, district, NULL, each->holds, in_use);
        LIST_EACH (const scatter, patch, each->scatter)
            follow_marks(content, district, NULL, patch->symbol, in_use);
        LIST_EACH (const int32_t, row, each->pieces)
            LIST_EACH (char *const, line, content->pieces.items[*row].map)
                follow_marks(content, district, &content->pieces.items[*row], *line, in_use);
    }
}

void audit_find_in_use(const content *content, reference_list in_use[TABLE_COUNT])
{
    follow(content, field_named(&content_schema, "campaign", NO_ORIGIN, &(problem){0}),
           &content->campaign, in_use);
    LIST_EACH (const int32_t, row, in_use[TABLE_DISTRICT]) {
        const district *district = &content->districts.items[*row];
        LIST_EACH (const scatter, patch, district->scatter)
            follow_marks(content, district, NULL, patch->symbol, in_use);
        follow_stops(content, district, &district->route, in_use);
        follow_stops(content, district, &district->asides, in_use);
        follow_stops(content, district, &district->boards, in_use);
    }
}
