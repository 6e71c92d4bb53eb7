/* A .play file as statements, and commands and actors as its words. */
#include "script/script.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "base/text.h"
#include "formats/file.h"

/* ---- Parsing --------------------------------------------------------------------------------- */
/* Cuts a .play file into statements. Each line loses its comment and extra blanks, in place;
 * `map` and `rules` gather the lines up to `end` as their body. A last pass, from the end
 * backwards, marks which statements must keep events or a screen for a later one. */

/* The text is rewritten in place: what is kept of a line is never longer than the line. */
typedef struct scanner {
    char *next;
    origin where; /* of the line last taken */
    problem *problem;
} scanner;

size_t script_quoted_length(const char *text)
{
    for (size_t i = 1; text[i]; i++) {
        if (text[i] == '"')
            return i + 1;
        if (text[i] == '\\' && text[i + 1])
            i++;
    }
    return 0;
}

bool statement_begins(const statement *statement, const char *words)
{
    const char *text = statement->text;
    for (; *words; text++, words++)
        if (text_lower(*text) != *words)
            return false;
    return *text == '\0' || *text == ' ';
}

bool statement_is_expectation(const statement *statement)
{
    return statement_begins(statement, "expect");
}

const char *statement_title(const statement *statement)
{
    if (!statement_begins(statement, "scenario"))
        return NULL;
    const char *blank = strchr(statement->text, ' ');
    return blank ? blank + 1 : "";
}

int32_t script_scenario_end(const script *script, int32_t index)
{
    do
        index++;
    while (index < script->statements.count && !statement_title(&script->statements.items[index]));
    return index;
}

/* Text copied from a web page has no-break spaces. */
static void plain_spaces(char *text)
{
    char *to = text;
    for (const char *from = text; *from; from++) {
        bool no_break = from[0] == '\xC2' && from[1] == '\xA0';
        from += no_break;
        *to++ = *(no_break ? " " : from);
    }
    *to = '\0';
}

char *script_take_line(char **rest)
{
    char *start = *rest;
    if (!*start)
        return NULL;
    char *end = start + strcspn(start, "\r\n");
    *rest = end + (*end != '\0') + (end[0] == '\r' && end[1] == '\n');
    *end = '\0';
    plain_spaces(start);
    return start + byte_order_mark_length(start, strlen(start));
}

static char *next_line(scanner *scanner)
{
    scanner->where.line += *scanner->next != '\0';
    return script_take_line(&scanner->next);
}

/* Drops the comment and the outer blanks, and leaves one space between words. */
static void tidy(char *text)
{
    char *to = text;
    const char *from = text + strspn(text, BLANKS);
    bool may_quote = true; /* false after an unclosed quote, to keep this linear */
    bool is_title = strncasecmp(from, "scenario", strlen("scenario")) == 0;
    /* In a title, #12 is a number and no comment. */
    while (*from && (*from != '#' || (is_title && isdigit((unsigned char)from[1])))) {
        size_t length = strspn(from, BLANKS);
        if (length > 0) {
            *to++ = ' ';
        } else {
            length = 1;
            if (*from == '"' && may_quote && (to == text || strchr(" =", to[-1]))) {
                may_quote = script_quoted_length(from) > 0;
                length = may_quote ? script_quoted_length(from) : 1;
            }
            memmove(to, from, length);
            to += length;
        }
        from += length;
    }
    if (to > text && to[-1] == ' ')
        to--;
    *to = '\0';
}

static bool ends_block(const char *text)
{
    text += strspn(text, BLANKS);
    for (const char *word = "end"; *word; word++, text++)
        if (text_lower(*text) != *word)
            return false;
    size_t blanks = strspn(text, BLANKS);
    return text[blanks] == '\0' || text[blanks] == '#';
}

/* Gathers the lines up to `end`, each with a plain newline. */
static bool read_body(scanner *scanner, statement *opening)
{
    char *to = scanner->next;
    opening->body = to;
    for (char *text; (text = next_line(scanner));) {
        if (ends_block(text)) {
            *to = '\0';
            return true;
        }
        size_t length = strlen(text);
        memmove(to, text, length);
        to += length;
        if (*scanner->next)
            *to++ = '\n';
    }
    return problem_at(scanner->problem, (origin){scanner->where.file, opening->line},
                      "this %s has no 'end'", opening->text);
}

/* A title that is all in quotes loses them. */
static void unquote_title(statement *found, char *text)
{
    const char *title = statement_title(found);
    if (!title || *title != '"' || script_quoted_length(title) != strlen(title))
        return;
    char *to = text + (title - text);
    for (const char *from = title + 1; from[1]; from++) {
        from += *from == '\\' && strchr("\"\\", from[1]);
        *to++ = *from;
    }
    *to = '\0';
}

static bool read_statements(scanner *scanner, script *script)
{
    static const char *const blocks[] = {"map", "rules", "resume", NULL};
    for (char *text; (text = next_line(scanner));) {
        tidy(text);
        statement found = {.text = text, .line = scanner->where.line};
        unquote_title(&found, text);
        if (strlen(text) >= LINE_SIZE)
            return problem_at(scanner->problem, scanner->where,
                              "a statement may be at most %d bytes long", LINE_SIZE - 1);
        if (text_find(blocks, text) >= 0 && !read_body(scanner, &found))
            return false;
        if (script->statements.count == STATEMENT_LIMIT)
            return problem_at(scanner->problem, scanner->where,
                              "a file may hold at most %d statements", STATEMENT_LIMIT);
        if (*text)
            LIST_PUSH(script->statements, found);
    }
    return true;
}

/* So that a long recording holds no events in memory, and a scenario without keys has no screen. */
static void mark_needs(script *script)
{
    unsigned needs = 0;
    bool in_block = false;
    for (int32_t i = script->statements.count - 1; i >= 0; i--) {
        statement *each = &script->statements.items[i];
        bool expects = statement_is_expectation(each);
        if (expects && !in_block)
            needs &= ~(unsigned)NEEDS_EVENTS;
        in_block = expects;
        if (statement_begins(each, "expect event") || statement_begins(each, "expect no event"))
            needs |= NEEDS_EVENTS;
        if (statement_begins(each, "keys") || statement_begins(each, "expect screen"))
            needs |= NEEDS_SCREEN;
        each->needs = needs;
        if (i + 1 < script->statements.count && statement_begins(each + 1, "remove"))
            each->needs |= NEEDS_NO_SWEEP;
        if (statement_title(each))
            needs = 0;
    }
}

/* Takes over the text. */
static bool parse(const char *name, buffer text, script *script, problem *problem)
{
    *script = (struct script){.name = duplicate_text(name), .text = text.data};
    scanner scanner = {.next = text.data, .where = {script->name, 0}, .problem = problem};
    if (strlen(text.data) < text.size) {
        while (next_line(&scanner))
            continue;
        problem_at(problem, (origin){name, scanner.where.line ? scanner.where.line : 1},
                   "a zero byte: a script is UTF-8 text");
    } else if (read_statements(&scanner, script)) {
        mark_needs(script);
        return true;
    }
    script_free(script);
    return false;
}

bool script_parse(const char *name, const char *text, size_t size, script *script, problem *problem)
{
    buffer copy = {allocate(size + 1), size};
    memcpy(copy.data, text, size);
    return parse(name, copy, script, problem);
}

bool script_read(const char *path, script *script, problem *problem)
{
    buffer text;
    if (!file_read(path, (size_t)SCRIPT_LIMIT * MEBIBYTE, &text, problem) ||
        !parse(path, text, script, problem))
        return false;
    const statement *first = script->statements.items;
    if (!first || statement_title(first))
        return true;
    problem_at(problem, (origin){path, first->line},
               "a script begins with 'scenario TITLE', not '%.60s'", first->text);
    script_free(script);
    return false;
}

void script_free(script *script)
{
    free(script->name);
    free(script->text);
    LIST_FREE(script->statements);
    *script = (struct script){0};
}

/* ---- Wording --------------------------------------------------------------------------------- */
/* Writes commands and actors as the words that a script would use for them, quoted where needed.
 * Recordings, the range and failure messages all use it. */

static const char *operand_of(const content *content, command command)
{
    static const char *const choices[REWARD_CHOICES] = {"1", "2", "3"};
    unsigned takes = verb_forms[command.verb].takes;
    if (command.what == NO_REFERENCE)
        return NULL;
    if (takes & TAKES_DIRECTION)
        return direction_names[command.what];
    if (takes & TAKES_ORDER)
        return order_names[command.what];
    if (takes & TAKES_CHOICE)
        return choices[command.what];
    if (takes & TAKES_DISTRICT)
        return content_id(content, TABLE_DISTRICT, command.what);
    if (takes & (TAKES_ITEM | TAKES_PERK))
        return content_id(content, takes & TAKES_ITEM ? TABLE_ITEM : TABLE_PERK, command.what);
    return NULL;
}

/* The last two bytes that it looks for begin the curly quotes. */
wording name_wording(const char *text)
{
    wording result = {"\""};
    size_t used = 1;
    if (!strpbrk(text, " #\"=<>'`,\xC2\xE2")) {
        text_copy(result.text, sizeof result.text, text);
        return result;
    }
    for (; *text && used + 4 <= sizeof result.text; text++) {
        if (*text == '"' || *text == '\\')
            result.text[used++] = '\\';
        result.text[used++] = *text;
    }
    result.text[used] = '"';
    return result;
}

/* A script reads a no-break space as a plain one, so that is written as its bytes too. */
static void write_path(const char *key, const char *path, FILE *out)
{
    (void)fprintf(out, " %s=\"", key);
    for (const char *next = path; *path;) {
        uint32_t character = text_next(&next);
        for (; path < next; path++)
            if (text_is_control(character) || character == 0xA0)
                (void)fprintf(out, "\\x%02X", (unsigned char)*path);
            else
                (void)fprintf(out, "%s%c", strchr("\"\\", *path) ? "\\" : "", *path);
    }
    (void)fputc('"', out);
}

void content_write_loading(const content *content, FILE *out)
{
    if (content->mods.count == 0 && !content->directory &&
        strcmp(content->campaign_id, CLASSIC) == 0)
        return;
    (void)fprintf(out, "load %s", name_wording(content->campaign_id).text);
    if (content->directory)
        write_path("data", content->directory, out);
    LIST_EACH (char *const, path, content->mods)
        write_path("mod", *path, out);
    (void)fputc('\n', out);
}

wording command_wording(const content *content, command command)
{
    const verb_form *form = &verb_forms[command.verb];
    const char *operand = operand_of(content, command);
    char place[32] = "";
    wording result;
    if (form->takes & TAKES_PLACE && command.at.x >= 0 && command.at.y >= 0)
        text_format(place, sizeof place, " %d,%d", command.at.x, command.at.y);
    text_format(result.text, sizeof result.text, "%s%s%s%s", form->name, operand ? " " : "",
                name_wording(operand ? operand : "").text, place);
    return result;
}

/* Whether a statement would take the actor's name for this actor, and for nothing else. */
static bool name_will_do(const game *game, const actor *actor)
{
    static const char *const reserved[] = {"you",   "world",   "none",     "nobody",  "event",
                                           "no",    "screen",  "hash",     "run",     "tile",
                                           "wound", "attempt", "forecast", "outlook", NULL};
    for (const struct actor *other = game->actors.items; other < actor; other++)
        if (text_equal(other->name, actor->name))
            return false;
    return actor->name[0] && text_find(reserved, actor->name) < 0;
}

wording actor_wording(const game *game, const actor *actor)
{
    const creature *kind = game_kind(game, actor);
    if (actor == game_player(game))
        return (wording){"you"};
    if (!kind || name_will_do(game, actor))
        return name_wording(actor->name);
    int ordinal = 1;
    for (const struct actor *other = game->actors.items; other < actor; other++)
        ordinal += other->kind == actor->kind;
    wording result;
    return name_wording(text_format(result.text, sizeof result.text, "%s.%d", kind->id, ordinal));
}
