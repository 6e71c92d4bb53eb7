/* The options and the page of keys. A change is made to the interface first, and
 * then written to the preferences file; if that fails it still holds until the game is closed. */
#include "screens/screens.h"

#include <string.h>

#include "ui/page.h"
#include "ui/phrase.h"

/* Both pages say how the file stands. */
typedef struct settings_page {
    page page;
    problem unkept; /* why the last change was not written; or empty */
    problem fault;  /* in the file; or empty */
} settings_page;

static void look_at_file(settings_page *self, const ui *ui)
{
    preferences stored;
    if (!ui->display.path)
        return;
    if (preferences_load(&stored, ui->display.path, ui->skin, &self->fault))
        self->fault.text[0] = '\0';
    schema_release(&preferences_schema, &stored);
}

static void note_writing(settings_page *self, const ui *ui, bool written)
{
    if (written)
        self->unkept.text[0] = '\0';
    look_at_file(self, ui);
}

static void write_file_state(const settings_page *self, sheet *sheet)
{
    const char *path = sheet->ui->display.path;
    sheet_gap(sheet);
    if (self->unkept.text[0])
        sheet_say(sheet, PLAIN(COLOUR_DANGER), "Not kept, so it lasts until you quit. %s",
                  self->unkept.text);
    else if (self->fault.text[0])
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "This part of your file is not in use: %s",
                  self->fault.text);
    else if (path)
        sheet_say(sheet, PLAIN(COLOUR_DIM), "Changes are kept in %s", path);
}

/* The keys */

typedef struct keys_page {
    settings_page base;
    phrase news; /* of the last change, if it touched another action */
} keys_page;

static void list_keys(page *self, const ui *ui)
{
    LIST_EACH (entry, row, self->entries)
        row->text = phrase_of("%-32s%s", phrase_capitalised(action_about((action)row->value)).text,
                              bindings_list(&ui->bindings, (action)row->value, INT32_MAX).text);
}

static void take_bindings(keys_page *self, ui *ui, const bindings *next)
{
    const char *path = ui->display.path;
    bindings before = ui->bindings;
    ui->bindings = *next;
    for (action each = 0; each < ACTION_COUNT; each++)
        if ((int32_t)each != page_value(&self->base.page) &&
            memcmp(before.keys[each], next->keys[each], sizeof before.keys[each]) != 0)
            self->news = phrase_of("That key was taken from \"%s\", which is left with:  %s",
                                   action_about(each), bindings_list(next, each, INT32_MAX).text);
    note_writing(&self->base, ui,
                 !path || preferences_write_keys(path, &before, next, &self->base.unkept));
    list_keys(&self->base.page, ui);
}

typedef enum key_change { KEY_REPLACE, KEY_ADD, KEY_RESET } key_change;

typedef struct key_dialog {
    page page;
    keys_page *owner;
    key_change change;
} key_dialog;

static void rebind(keys_page *self, ui *ui, key_change change, int32_t key)
{
    action action = (enum action)page_value(&self->base.page);
    bindings next;
    int32_t keys[KEYS_PER_ACTION] = {key};
    if (change == KEY_RESET) {
        bindings_make(&next, &(preferences){0});
        memcpy(keys, next.keys[action], sizeof keys);
    }
    for (int slot = 0, count = 1; change == KEY_ADD && count < KEYS_PER_ACTION; slot++)
        if (ui->bindings.keys[action][slot] != key)
            keys[count++] = ui->bindings.keys[action][slot];
    next = ui->bindings;
    enum action bare = bindings_assign(&next, action, keys);
    self->news = bare == ACTION_NONE ? (phrase){""}
                                     : phrase_of("That would leave \"%s\" with no key. Give it "
                                                 "another first.",
                                                 action_about(bare));
    if (bare == ACTION_NONE)
        take_bindings(self, ui, &next);
}

/* Escape always leads out, whatever is bound. */
static bool take_key(page *self, ui *ui, input input)
{
    const key_dialog *asked = (key_dialog *)self;
    if (input.type != INPUT_KEY)
        return false;
    ui_pop(ui);
    if (input.key != PRESS_ESCAPE && key_parse(key_name(input.key).text) == input.key)
        rebind(asked->owner, ui, asked->change, input.key);
    return true;
}

static key_dialog *open_key_dialog(ui *ui, keys_page *owner)
{
    action action = (enum action)page_value(&owner->base.page);
    key_dialog *made =
        page_open(ui, sizeof *made, LAYOUT_DIALOG, phrase_capitalised(action_about(action)).text);
    made->owner = owner;
    return made;
}

static void choose_change(page *self, ui *ui, int32_t change)
{
    keys_page *owner = ((key_dialog *)self)->owner;
    if (change == KEY_RESET) {
        rebind(owner, ui, KEY_RESET, PRESS_NONE);
        return;
    }
    key_dialog *made = open_key_dialog(ui, owner);
    made->change = (key_change)change;
    made->page.text = "Press the key.";
    made->page.input = take_key;
}

static void choose_action(page *self, ui *ui, int32_t action)
{
    page *made = &open_key_dialog(ui, (keys_page *)self)->page;
    made->choose = choose_change;
    page_add_keyed(made, ui, "Use another key instead", KEY_REPLACE, 'u');
    if (!ui->bindings.keys[action][KEYS_PER_ACTION - 1])
        page_add_keyed(made, ui, "Add a key", KEY_ADD, 'a');
    page_add_keyed(made, ui, "Go back to the usual keys", KEY_RESET, 'g');
}

static void write_keys(page *self, sheet *sheet)
{
    const keys_page *keys = (keys_page *)self;
    if (keys->news.text[0])
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "%s", keys->news.text);
    write_file_state(&keys->base, sheet);
}

static void open_keys(ui *ui)
{
    keys_page *made = page_open(ui, sizeof *made, LAYOUT_ABOVE, "Keys");
    page *page = &made->base.page;
    page->write = write_keys;
    page->choose = choose_action;
    page->verb = "change";
    page->stays = true;
    for (int32_t action = 0; action < ACTION_COUNT; action++)
        page_add(page, "", action);
    page_point_at(page, ACTION_WAIT);
    list_keys(page, ui);
    look_at_file(&made->base, ui);
}

/* The options */

enum option { THEME, ANIMATION, TILES, SYMBOLS, KEYS };

static const struct {
    const char *label, *about;
    char key;
    const char *name;               /* in the file */
    const char *shown[2], *kept[2]; /* of a switch, when it is off and on */
} options[] = {
    [THEME] = {"Theme", "The colours. Choose one that suits your terminal's background.", 't',
               .name = "theme"},
    [ANIMATION] = {"Animation",
                   "Whether turns play out, and statuses move.",
                   'a',
                   "animation",
                   {"off", "on"},
                   {"no", "yes"}},
    [TILES] = {"Tiles",
               "Large tiles show each creature's HP, statuses and next act in a fight.",
               'i',
               "tiles",
               {"large", "small"},
               {"close", "small"}},
    [SYMBOLS] = {"Symbols",
                 "Choose plain ASCII if symbols are missing, or the rows are sheared.",
                 's',
                 "unicode",
                 {"plain ASCII", "Unicode"},
                 {"no", "yes"}},
    [KEYS] = {"Keys", "The keys of every action.", .key = 'e'},
};

static bool *switch_of(ui *ui, enum option option)
{
    return option == ANIMATION ? &ui->animation
           : option == TILES   ? &ui->small_tiles
                               : &ui->display.wants_unicode;
}

static void list_options(page *self, ui *ui)
{
    for (enum option option = THEME; option < KEYS; option++)
        self->entries.items[option].text = phrase_of(
            "%-12s< %s >", options[option].label,
            option == THEME ? ui_theme(ui)->id : options[option].shown[*switch_of(ui, option)]);
}

static void turn_dial(settings_page *self, ui *ui, int way)
{
    enum option option = (enum option)page_value(&self->page);
    const char *path = ui->display.path;
    const char *value = ui->display.theme;
    if (option == THEME) {
        const theme *themes = ui->skin->themes.items;
        int32_t count = ui->skin->themes.count;
        memcpy(ui->display.theme, themes[(ui_theme(ui) - themes + way + count) % count].id,
               ID_SIZE);
    } else {
        bool *on = switch_of(ui, option);
        *on = !*on;
        value = options[option].kept[*on];
    }
    ui_apply_display(ui);
    note_writing(self, ui,
                 !path || preferences_write(path, options[option].name, value, &self->unkept));
    list_options(&self->page, ui);
}

static void choose_option(page *self, ui *ui, int32_t option)
{
    if (option == KEYS)
        open_keys(ui);
    else
        turn_dial((settings_page *)self, ui, 1);
}

static bool take_dial_key(page *self, ui *ui, input input)
{
    int way = (int)ui_action(ui, input);
    if (page_value(self) == KEYS || (way != EAST && way != WEST))
        return false;
    turn_dial((settings_page *)self, ui, way == EAST ? 1 : -1);
    return true;
}

static void write_option(page *self, sheet *sheet)
{
    const display *display = &sheet->ui->display;
    int32_t option = page_value(self);
    sheet_say(sheet, PLAIN(COLOUR_TEXT), "%s", options[option].about);
    if ((option == THEME && display->theme_was_given) ||
        (option == ANIMATION && display->stillness_was_given))
        sheet_say(sheet, PLAIN(COLOUR_WARNING),
                  "A change here holds at once and is kept, but %s wins whenever you start the "
                  "game with it, as you did this time.",
                  option == THEME ? "--theme" : "--no-animation");
    if (option == THEME && display->colours == 0)
        sheet_say(sheet, PLAIN(COLOUR_WARNING),
                  "No theme shows here: the terminal has no colours, or NO_COLOR is set.");
    if (option == SYMBOLS && !display->has_unicode)
        sheet_say(sheet, PLAIN(COLOUR_WARNING), "This terminal or locale shows only plain ASCII.");
    write_file_state((settings_page *)self, sheet);
}

void options_page_open(ui *ui)
{
    settings_page *made = page_open(ui, sizeof *made, LAYOUT_MENU, "Options");
    made->page.write = write_option;
    made->page.choose = choose_option;
    made->page.input = take_dial_key;
    made->page.verb = "change";
    made->page.stays = true;
    /* In the terminal's own ink, the cursor's row shows under a theme for the other background. */
    for (enum option option = THEME; option <= KEYS; option++)
        page_add_keyed(&made->page, ui, options[option].label, (int32_t)option, options[option].key)
            ->style = PLAIN(COLOUR_TEXT);
    list_options(&made->page, ui);
    look_at_file(made, ui);
}
