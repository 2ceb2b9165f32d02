extends: reference

let:
  entries:
    - icon: technology
      heading: Technology
      words: Adds its points to the world. Its **type** is its highest track; a tie gives it each tied type.
    - icon: event
      heading: Event
      words: Adds its points too, but has no type and can never be banned.
    - icon: ban
      heading: Ban
      words: >-
        Goes on an unbanned Technology of its type. Its points leave the tracks
        {{- ', its lasting rule pauses' if rules.banned_effects == 'suspend' }} and it is no prerequisite.
        Cards already played stay.
    - icon: unban
      heading: Unban
      words: Goes on a Ban. Both leave the game, and the Technology counts again.
