libgame_a_SOURCES += \
	src/combat/aftermath.c \
	src/combat/arrival.c \
	src/combat/arrival.h \
	src/combat/blast.c \
	src/combat/blast.h \
	src/combat/charge.c \
	src/combat/charge.h \
	src/combat/movement.c \
	src/combat/movement.h \
	src/combat/use.c \
	src/combat/use.h \
	src/combat/zone.c \
	src/combat/zone.h
