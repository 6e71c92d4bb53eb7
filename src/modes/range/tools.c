/* The range's tools and their menu. Most are a statement with blanks to fill. */
#include "modes/range/tools.h"

#include <string.h>

#include "modes/range/blanks.h"
#include "modes/range/compare.h"
#include "modes/range/export.h"
#include "script/syntax/wording.h"
#include "sim/actors/stats.h"
#include "ui/pages/page.h"
#include "ui/play/aim.h"

static void aim_picked(sandbox *box)
{
    problem problem;
    const game *game = box->practice.ui->game;
    const item *item = game_item(game, box->picked);
    if (item->mana > actor_mana(game, game_player(game)))
        sandbox_say(box, phrase_of("adjust you mana=%d", item->mana).text, &problem);
    if (item->needs_special)
        sandbox_say(box, phrase_of("afflict you special key=%s", name_wording(item->id).text).text,
                    &problem);
    if (item->class != CLASS_GEAR && item->class != CLASS_GOODS)
        aim_or_use(box->practice.ui, box->picked);
}

static void undo(sandbox *box)
{
    if (box->changes.count == box->fixed) {
        ui_say(box->practice.ui, TONE_PLAIN, "There is nothing to undo.");
        return;
    }
    const char *text = box->changes.items[box->changes.count - 1].text;
    phrase undone = phrase_of("%.*s", (int)strcspn(text, "\n"), text);
    sandbox_rewind(box, box->changes.count - 1);
    ui_say(box->practice.ui, TONE_PLAIN, "Undone: %s", undone.text);
}

static void start_again(sandbox *box)
{
    sandbox_rewind(box, box->fixed);
    ui_say(box->practice.ui, TONE_PLAIN, "The scene is as it began.");
}

static const tool tools[] = {
    {'A', "Add someone", "A creature, or a dummy that stands still, on any side.",
     "actor {creature} side={side} at={tile}", NULL, "add"},
    {'V', "Move someone", "To any free tile, yourself included.", "adjust {who} at={tile}", NULL,
     NULL},
    {'J', "Change a side", "Someone joins another side, and the next hit sees it.",
     "join {who} {side}", NULL, NULL},
    {'F', "Start or end a fight", "Allies and friends forgive more in a fight than outside one.",
     "combat {who} {switch}", NULL, NULL},
    {'D', "Remove someone", "They leave the scene, and nobody is blamed.", "remove {who}", NULL,
     NULL},
    {'I', "Inflict a status", "Any status on anyone, with no roll and no offence.",
     "afflict {who} {status}", NULL, "status"},
    {'K', "Cure a status", "Removes every dose of it.", "cure {who} {status}", NULL, NULL},
    {'W', "Use any item", "Hands you any grenade, weapon, spell or creature's trick, and aims it.",
     "give you {item}", aim_picked, "item"},
    {'G', "Change the ground", "Walls, water, barrels and the rest.", "terrain {terrain} {tile}",
     NULL, NULL},
    {'E', "Lay a zone", "Fire, gas or oil, in your name.", "zone {zone} {tile} by=you", NULL, NULL},
    {'M', "Change the mode", "The policy that the next hit or tick meets.", "mode {mode}", NULL,
     "mode"},
    {'O', "Change a setting", "Tolerance, revives, falloff and the rest.", "set {setting} {value}",
     NULL, NULL},
    {':', "Type a statement", "Anything that a script can say. See dangerclose-play(5).",
     "{statement}", NULL, NULL},
    {'C', "Compare the modes", "Your last throw, shot or spell under every mode, side by side.",
     NULL, compare_open, "compare"},
    {'U', "Undo", "Takes back the last command or change.", NULL, undo, "undo"},
    {'N', "Start again", "Takes back everything.", NULL, start_again, NULL},
    {'X', "Export as a test", "Writes the scene as a .play file, with its expectations filled in.",
     NULL, export_open, "export"},
    {'L', "List the tools", NULL, NULL, tools_open, "all tools"},
};

static void use_tool(sandbox *box, const tool *tool)
{
    box->tool = tool;
    box->pattern = tool->pattern;
    box->draft[0] = '\0';
    if (tool->pattern)
        blanks_fill(box);
    else
        tool->then(box);
}

bool tools_use_key(sandbox *box, int32_t key)
{
    for (const tool *each = tools; each < tools + COUNT_OF(tools); each++) {
        if (each->key == key) {
            use_tool(box, each);
            return true;
        }
    }
    return false;
}

static struct tool_hint draw_hint(pen *pen, int32_t key, const char *does)
{
    int start = pen->x;
    pen_hint(pen, key_name(key).text, does);
    return (struct tool_hint){{start, pen->y, pen->x - start, 1}, key};
}

bool tools_key_is_free(const ui *ui, int32_t key)
{
    action bound = ui_action(ui, input_key(key));
    return bound == ACTION_NONE || bound == ACTION_UNDO;
}

void tools_draw_hints(sandbox *box, pen pen)
{
    int count = 0;
    memset(box->hints, 0, sizeof box->hints);
    for (const tool *each = tools; each < tools + COUNT_OF(tools) && count < HINTED_TOOLS; each++)
        if (each->hint && tools_key_is_free(box->practice.ui, each->key))
            box->hints[count++] = draw_hint(&pen, each->key, each->hint);
}

bool tools_click(sandbox *box, point at)
{
    for (int index = 0; index < HINTED_TOOLS; index++)
        if (rect_contains(box->hints[index].area, at))
            return tools_use_key(box, box->hints[index].key);
    return false;
}

typedef struct tool_menu {
    page page;
    sandbox *box;
} tool_menu;

enum { SHOWN_CHANGES = 12 };

static void write_tool(page *self, sheet *sheet)
{
    const sandbox *box = ((tool_menu *)self)->box;
    const tool *tool = &tools[page_value(self)];
    sheet_heading(sheet, tool->name);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", tool->about);
    if (box->changes.count > box->fixed)
        sheet_heading(sheet, "So far");
    int32_t first = box->changes.count - SHOWN_CHANGES;
    for (int32_t index = first > box->fixed ? first : box->fixed; index < box->changes.count;
         index++)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "%s", box->changes.items[index].text);
}

static void choose_tool(page *self, ui *ui, int32_t index)
{
    (void)ui;
    use_tool(((tool_menu *)self)->box, &tools[index]);
}

void tools_open(sandbox *box)
{
    tool_menu *made = page_open(box->practice.ui, sizeof *made, LAYOUT_BESIDE, "The range's tools");
    made->box = box;
    made->page.write = write_tool;
    made->page.choose = choose_tool;
    for (int index = 0; tools[index].about; index++)
        page_add(&made->page, tools[index].name, index)->key = (uint8_t)tools[index].key;
}
