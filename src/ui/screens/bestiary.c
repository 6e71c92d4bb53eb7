/* The bestiary: every enemy of the content, blank until it has been seen, and then the people who
 * have been met. */
#include "ui/screens/bestiary.h"

#include "ui/pages/page.h"

typedef struct bestiary {
    page page;
    const title_setup *setup;
} bestiary;

static const sighting *sighting_of(const title_setup *setup, const creature *kind)
{
    return setup->profile ? profile_sighting(setup->profile, kind->id) : NULL;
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
    const title_setup *setup = ((bestiary *)self)->setup;
    const content *content = setup->content;
    const creature *kind =
        page_value(self) == NO_REFERENCE ? NULL : &content->creatures.items[page_value(self)];
    const sighting *seen = kind ? sighting_of(setup, kind) : NULL;
    if (!seen) {
        sheet_say(sheet, PLAIN(COLOUR_DIM), "No run of yours has met this one yet.");
        return;
    }
    sheet_heading(sheet, phrase_capitalised(kind->name).text);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", kind->about ? kind->about : "");
    sheet_gap(sheet);
    sheet_field(sheet, "HP", "%d%s", kind->stats.hp,
                kind->stats.shield ? phrase_of(", and a shield of %d", kind->stats.shield).text
                                   : "");
    sheet_field(sheet, "Defense", "%d, and %d against magic", kind->stats.defense,
                kind->stats.magic_defense);
    for (int32_t index = 0; index < kind->uses.count; index++) {
        if (index == 0)
            sheet_label(sheet, FIELD_WIDTH, PLAIN(COLOUR_DIM), "Uses");
        sheet_more(sheet, PLAIN(COLOUR_TEXT), "%s%s", index ? ", " : "",
                   content->items.items[kind->uses.items[index]].name);
    }
    write_ratings(sheet, content, "Weak to", &kind->stats.elements, TABLE_ELEMENT, 1);
    write_ratings(sheet, content, "Shrugs", &kind->stats.elements, TABLE_ELEMENT, -1);
    write_ratings(sheet, content, "Resists", &kind->stats.resists, TABLE_STATUS, 1);
    write_ratings(sheet, content, "Inflicts", &kind->stats.inflicts, TABLE_STATUS, 1);
    sheet_gap(sheet);
    sheet_field(sheet, "Killed", "%d by you", seen->killed);
}

/* Returns how many of them have been seen. */
static int add_creatures(bestiary *self, const ui *ui, bool enemies)
{
    const content *content = self->setup->content;
    int count = 0;
    for (int32_t row = 0; row < content->creatures.count; row++) {
        const creature *kind = &content->creatures.items[row];
        const sighting *seen = sighting_of(self->setup, kind);
        if ((kind->side == SIDE_HOSTILE) != enemies || !(seen || enemies))
            continue;
        if (!enemies && count == 0)
            page_add_heading(&self->page, "The living");
        entry *added =
            page_add(&self->page, seen ? phrase_capitalised(kind->name).text : "  ???", row);
        if (seen)
            added->sprite = sprite_of_look(ui, &kind->look);
        else
            added->style = PLAIN(COLOUR_DIM);
        if (seen && seen->killed > 0)
            added->note = phrase_of("%d", seen->killed);
        count += seen != NULL;
    }
    return count;
}

void bestiary_open(ui *ui, const title_setup *setup)
{
    bestiary *made = page_open(ui, sizeof *made, LAYOUT_BESIDE, "");
    made->setup = setup;
    made->page.write = write_creature;
    made->page.verb = NULL;
    int seen = add_creatures(made, ui, true);
    made->page.title = phrase_of("Bestiary: %d of %d enemies met", seen, made->page.entries.count);
    add_creatures(made, ui, false);
}
