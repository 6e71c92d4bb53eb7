# The campaigns. Each is a list of layers over content/, which by itself is the campaign `classic`.

campaigns:
  classic:
    about: The first six districts, in one order, with one squad and plenty of frags.
  breakwater:
    name: Breakwater
    about: Six districts of eleven, three heroes, and a militia whose patience you will have to spend.
    main: yes
    with: [campaigns/policy.yaml, campaigns/breakwater]
  harbor:
    name: Harbor Siege
    about: Four short fights as the medic, among your own squad's grenades. First as the old game had them, then mended.
    with: [campaigns/policy.yaml, campaigns/harbor.yaml]
