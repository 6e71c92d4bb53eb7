libgame_a_SOURCES += \
	src/store/content_files.c \
	src/store/content_files.h \
	src/store/data.c \
	src/store/data.h \
	src/store/event_log.c \
	src/store/event_log.h \
	src/store/layers.c \
	src/store/layers.h \
	src/store/migrations.c \
	src/store/mod_check.c \
	src/store/records.c \
	src/store/records.h \
	src/store/rules.c \
	src/store/rules.h \
	src/store/rules_modes.c \
	src/store/rules_parts.h \
	src/store/rules_statuses.c \
	src/store/save.c \
	src/store/save.h \
	src/store/shelf.c \
	src/store/shelf.h
