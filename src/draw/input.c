/* The names of keys, and key sequences written as text. */
#include "draw/input.h"

#include <stdio.h>
#include <string.h>

#include "base/text.h"

/* The first name of a key is the one shown. */
static const struct {
    const char *name;
    int32_t key;
} named_keys[] = {
    {"Enter", PRESS_ENTER},
    {"Return", PRESS_ENTER},
    {"Esc", PRESS_ESCAPE},
    {"Escape", PRESS_ESCAPE},
    {"Tab", PRESS_TAB},
    {"Shift-Tab", PRESS_BACK_TAB},
    {"Space", ' '},
    {"Backspace", PRESS_BACKSPACE},
    {"Up", PRESS_UP},
    {"Down", PRESS_DOWN},
    {"Left", PRESS_LEFT},
    {"Right", PRESS_RIGHT},
    {"Home", PRESS_HOME},
    {"End", PRESS_END},
    {"PgUp", PRESS_PAGE_UP},
    {"PageUp", PRESS_PAGE_UP},
    {"PgDn", PRESS_PAGE_DOWN},
    {"PageDown", PRESS_PAGE_DOWN},
    {"Centre", PRESS_CENTRE},
    {"Center", PRESS_CENTRE},
    {"Insert", PRESS_INSERT},
    {"Delete", PRESS_DELETE},
};

static const char *const type_names[] = {[INPUT_KEY] = "Key",
                                         [INPUT_CLICK] = "Click",
                                         [INPUT_RIGHT_CLICK] = "RightClick",
                                         [INPUT_HOVER] = "Hover",
                                         [INPUT_WHEEL_UP] = "WheelUp",
                                         [INPUT_WHEEL_DOWN] = "WheelDown",
                                         NULL};

key_label key_name(int32_t key)
{
    key_label label = {""};
    for (int index = 0; index < COUNT_OF(named_keys); index++)
        if (named_keys[index].key == key) {
            text_copy(label.text, sizeof label.text, named_keys[index].name);
            return label;
        }
    if (key >= PRESS_F1 && key <= PRESS_F12)
        snprintf(label.text, sizeof label.text, "F%d", key - PRESS_F1 + 1);
    else if (key >= PRESS_CONTROL('a') && key <= PRESS_CONTROL('z'))
        snprintf(label.text, sizeof label.text, "Ctrl-%c", 'A' + key - 1);
    else if (key > ' ' && key < PRESS_UP)
        text_encode((uint32_t)key, label.text);
    return label;
}

static int32_t key_among(const char *name, int32_t first, int32_t last)
{
    for (int32_t key = first; key <= last; key++)
        if (text_equal(name, key_name(key).text))
            return key;
    return PRESS_NONE;
}

int32_t key_parse(const char *name)
{
    const char *rest = name;
    uint32_t first = text_next(&rest);
    if (!*rest)
        return text_is_control(first) ? PRESS_NONE : (int32_t)first;
    if (text_equal(name, "Less"))
        return '<';
    for (int index = 0; index < COUNT_OF(named_keys); index++)
        if (text_equal(name, named_keys[index].name))
            return named_keys[index].key;
    int32_t key = key_among(name, PRESS_F1, PRESS_F12);
    return key ? key : key_among(name, PRESS_CONTROL('a'), PRESS_CONTROL('z'));
}

static bool parse_coordinate(const char *word, int32_t *coordinate)
{
    char *end;
    long value = strtol(word, &end, 10);
    *coordinate = (int32_t)value;
    return end != word && !*end && value >= 0 && value <= INT16_MAX;
}

/* "Click 10,4" */
static bool parse_mouse(char *name, input *input)
{
    char *column = strchr(name, ' ');
    char *row = column ? strchr(column, ',') : NULL;
    if (!row)
        return false;
    *column++ = *row++ = '\0';
    int type = text_find(type_names, name);
    input->type = (input_type)type;
    return type >= 0 && type != INPUT_KEY && parse_coordinate(column, &input->at.x) &&
           parse_coordinate(row, &input->at.y);
}

bool input_read(const char **text, input *input)
{
    const char *close = **text == '<' ? strchr(*text, '>') : NULL;
    if (!close) {
        *input = input_key((int32_t)text_next(text));
        return input->key != PRESS_NONE;
    }
    char name[32] = "";
    size_t length = (size_t)(close - *text) - 1;
    if (length >= sizeof name)
        return false;
    memcpy(name, *text + 1, length);
    *input = input_key(key_parse(name));
    if (!input->key && !parse_mouse(name, input))
        return false;
    *text = close + 1;
    return true;
}
