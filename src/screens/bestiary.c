/* The bestiary: the enemies who have been met in any campaign, a count of the rest, and then the
 * living. The phases of a creature, and kinds of one name, are one entry. */
#include "screens/screens.h"

#include <inttypes.h>

#include "base/text.h"
#include "ui/page.h"
#include "ui/phrase.h"

typedef struct species {
    const content *content;
    int32_t first;         /* the row that names it */
    const creature *shown; /* the first of its kinds that has been met; or NULL */
    int64_t killed;
} species;

typedef struct bestiary {
    page page;
    const title_setup *setup;
    LIST(species) all;
} bestiary;

static const creature *first_of(const species *species)
{
    return &species->content->creatures.items[species->first];
}

static bool is_enemy(const creature *kind)
{
    return kind->side == SIDE_HOSTILE;
}

/* The row of a creature's first phase. Phases may form a ring, so the walk back is bounded. */
static int32_t first_phase(const content *content, int32_t row)
{
    int32_t count = content->creatures.count;
    for (int32_t steps = 0; steps < count; steps++) {
        int32_t earlier = 0;
        while (earlier < count && content->creatures.items[earlier].becomes != row)
            earlier++;
        if (earlier == count)
            break;
        row = earlier;
    }
    return row;
}

static species *species_of(bestiary *self, const content *content, int32_t row)
{
    int32_t first = first_phase(content, row);
    const creature *kind = &content->creatures.items[first];
    LIST_EACH (species, each, self->all)
        if (text_equal(first_of(each)->name, kind->name) &&
            is_enemy(first_of(each)) == is_enemy(kind))
            return each;
    LIST_PUSH(self->all, (species){.content = content, .first = first});
    return &self->all.items[self->all.count - 1];
}

/* The campaign on the title goes first. Another is loaded only for what that one lacks. */
static void note_sighting(bestiary *self, const sighting *seen)
{
    const game_data *own = self->setup->data;
    const content *content = own->content;
    int32_t row = content_find(content, TABLE_CREATURE, seen->id);
    for (int32_t next = 0; row == NO_REFERENCE && next < own->layers.campaigns.count; next++) {
        const game_data *other = shelf_get(self->setup->shelf, own->layers.campaigns.items[next].id,
                                           NULL, &(problem){0});
        content = other ? other->content : content;
        row = content_find(content, TABLE_CREATURE, seen->id);
    }
    if (row == NO_REFERENCE)
        return;
    species *met = species_of(self, content, row);
    const creature *kind = &content->creatures.items[row];
    met->killed += seen->killed;
    if (met->content != content)
        met->shown = met->shown ? met->shown : first_of(met);
    else if (!met->shown || kind < met->shown)
        met->shown = kind;
}

static void write_ratings(sheet *sheet, const content *content, const char *label,
                          const rating_list *ratings, int table, int sign)
{
    int written = 0;
    LIST_EACH (const rating, each, *ratings) {
        if (each->value * sign <= 0)
            continue;
        if (written == 0)
            sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), label);
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s%s %d%%", written++ ? ", " : "",
                   content_id(content, table, each->of), each->value * sign);
    }
}

static void write_creature(page *self, sheet *sheet)
{
    int32_t index = page_value(self);
    const species *met = index == NO_REFERENCE ? NULL : &((bestiary *)self)->all.items[index];
    if (!met) {
        sheet_say(sheet, PLAIN(COLOUR_DIM), "No run of yours has met these yet.");
        return;
    }
    const content *content = met->content;
    const creature *kind = met->shown;
    sheet_heading(sheet, phrase_capitalised(kind->name).text);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", kind->about ? kind->about : "");
    sheet_gap(sheet);
    sheet_field(sheet, "HP", "%d%s", kind->stats.hp,
                kind->stats.shield ? phrase_of(", and a shield of %d", kind->stats.shield).text
                                   : "");
    if (kind->stats.defense || kind->stats.magic_defense)
        sheet_field(sheet, "Defense", "%d, and %d against magic", kind->stats.defense,
                    kind->stats.magic_defense);
    for (int32_t use = 0; use < kind->uses.count; use++) {
        if (use == 0)
            sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), "Uses");
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s%s", use ? ", " : "",
                   content->items.items[kind->uses.items[use]].name);
    }
    write_ratings(sheet, content, "Weak to", &kind->stats.elements, TABLE_ELEMENT, 1);
    write_ratings(sheet, content, "Shrugs", &kind->stats.elements, TABLE_ELEMENT, -1);
    write_ratings(sheet, content, "Resists", &kind->stats.resists, TABLE_STATUS, 1);
    write_ratings(sheet, content, "Inflicts", &kind->stats.inflicts, TABLE_STATUS, 1);
    if (kind->becomes != NO_REFERENCE)
        sheet_field(sheet, "Changes", "at %d%% of its HP", kind->becomes_below);
    sheet_gap(sheet);
    sheet_field(sheet, "Killed", "%" PRId64 " by you", met->killed);
}

/* Those that have been met. Returns how many they are. */
static int add_entries(bestiary *self, const ui *ui, bool enemies)
{
    int count = 0;
    for (int32_t index = 0; index < self->all.count; index++) {
        const species *each = &self->all.items[index];
        if (!each->shown || is_enemy(first_of(each)) != enemies)
            continue;
        if (count++ == 0 && !enemies)
            page_add_heading(&self->page, "The living");
        entry *added = page_add(&self->page, phrase_capitalised(each->shown->name).text, index);
        added->sprite = sprite_of_look(ui, &each->shown->look);
        if (each->killed > 0)
            added->note = phrase_of("%" PRId64, each->killed);
    }
    return count;
}

static void release(page *self)
{
    LIST_FREE(((bestiary *)self)->all);
}

void bestiary_open(ui *ui, title_setup *setup)
{
    bestiary *made = page_open(ui, sizeof *made, LAYOUT_BESIDE, "");
    made->setup = setup;
    made->page.write = write_creature;
    made->page.release = release;
    made->page.verb = NULL;
    for (int32_t row = 0; row < setup->data->content->creatures.count; row++)
        if (is_enemy(&setup->data->content->creatures.items[row]))
            species_of(made, setup->data->content, row);
    for (int32_t index = 0; index < setup->profile.bestiary.count; index++)
        note_sighting(made, &setup->profile.bestiary.items[index]);
    int met = add_entries(made, ui, true);
    int unmet = 0;
    LIST_EACH (const species, each, made->all)
        unmet += !each->shown;
    made->page.title = phrase_of("Bestiary: %d of %d enemies met", met, met + unmet);
    if (unmet > 0)
        page_add(&made->page, phrase_of("  ??? (%d)", unmet).text, NO_REFERENCE)->style =
            PLAIN(COLOUR_DIM);
    add_entries(made, ui, false);
}
