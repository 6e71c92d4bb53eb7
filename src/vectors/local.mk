libgame_a_SOURCES += \
	src/vectors/checks.c \
	src/vectors/checks.h \
	src/vectors/export.c \
	src/vectors/export.h \
	src/vectors/rulebook.c \
	src/vectors/rulebook.h \
	src/vectors/terms.c \
	src/vectors/terms.h \
	src/vectors/topics.c \
	src/vectors/topics.h
