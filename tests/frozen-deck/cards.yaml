# yaml-language-server: $schema=cards.schema.json
# Singularity, designed by Adrian Tymes (alpha rules, © 2002).
# Free for noncommercial use, without warranty: see NOTICE.
#
# A card's type comes from its points, and its rule is worded from `requires` and `effects`.
format: 1

game:
  title: Singularity
  ruleset: singularity
  designer: Adrian Tymes
  tagline: Race to the future. Try to survive it.
  # Looked up by the layouts in templates/cards/. Each track also has a picture of its own name
  # in art/icons/ and in art/shapes/.
  tracks:
    bio: {color: "#14784a", bright: "#5fd394", catastrophe: Eco-collapse}
    nano: {color: "#5436b0", bright: "#b9a2ff", catastrophe: Grey Goo}
    robo: {color: "#c75a08", bright: "#ffac4d", catastrophe: Robots Exterminate Humanity}
  kinds:
    technology: {color: "#2b3560", ink: white}
    event: {color: "#f6c445", ink: "#141b34"}
    ban: {color: "#b3222c", ink: white}
    unban: {color: "#a8def7", ink: "#141b34"}
    reference: {color: "#2b3560", ink: white}

rules:
  tracks: [bio, nano, robo]
  start: 5
  target: 20
  hand: 5

print:
  card: poker
  paper: a4
  backs: duplex

cards:
  # Cloning and the body

  - name: First Pet Cloned
    kind: event
    points: {bio: 1}
    flavor: Same genes, new kitten. A clone is a twin born years late, with none of the memories.
    art: art/first-pet-cloned.svg

  - name: First Livestock Cloned
    kind: event
    points: {bio: 1}
    flavor: One cell from a prize ewe holds the recipe for a whole flock of her.
    art: art/first-livestock-cloned.svg

  - name: First Endangered Species Cloned
    kind: event
    points: {bio: 1}
    flavor: A few frozen cells and a borrowed mother give a vanishing animal one more chance.
    art: art/first-endangered-species-cloned.svg

  - name: Reliable Cloning
    kind: technology
    points: {bio: 2}
    requires:
      - any: [First Pet Cloned, First Livestock Cloned, First Endangered Species Cloned, First Human Cloned]
    flavor: Copying an animal stops being news and becomes a service.
    art: art/reliable-cloning.svg

  - name: First Human Cloned
    kind: event
    points: {bio: 3}
    requires: [Reliable Cloning]
    flavor: He has another man’s genes and a life that is all his own.
    art: art/first-human-cloned.svg

  - name: Hermetic Life Support
    kind: technology
    points: {bio: 4}
    flavor: A sealed garden that recycles every breath and drop, so people can live anywhere.
    art: art/hermetic-life-support.svg
    rulings:
      - The original list gives this card no kind. This edition makes it a Technology.

  - name: Surveillance Chips
    kind: technology
    points: {bio: 2}
    effects:
      - catastrophe_ratio: {track: robo, ratio: 3/4}
    flavor: An implant tells the network where you are. Now every machine can find you.
    art: art/surveillance-chips.svg
    deckforge:
      ignore:
        lasting-effect-on-technology: The original rules give it this effect, which pauses while it is banned.

  - name: Nanomedicine
    kind: technology
    points: {bio: 3, nano: 1}
    requires: [Nano-manipulators]
    flavor: Surgeons smaller than a blood cell mend you from the inside.
    art: art/nanomedicine.svg

  - name: Nanoimmune Systems
    kind: technology
    points: {bio: 3, nano: 3}
    requires: [Nanomedicine, Distributed Personal Processing]
    flavor: Tiny guards patrol your blood and download each new cure.
    art: art/nanoimmune-systems.svg

  # Making things

  - name: Desktop Fabrication
    kind: technology
    points: {nano: 3, robo: 3}
    flavor: "Also known as 3D printing or CAM: send a file, and a machine builds the thing layer by layer."
    art: art/desktop-fabrication.svg

  - name: Nano-manipulators
    kind: technology
    points: {nano: 5, robo: 3}
    flavor: Tweezers fine enough to pick up one atom and put it exactly where you want it.
    art: art/nano-manipulators.svg

  - name: Drexlerian Nanotech
    kind: technology
    points: {nano: 10, robo: 5}
    requires: [Nano-manipulators]
    flavor: "Eric Drexler’s dream: gears, arms and whole factories built from single molecules."
    art: art/drexlerian-nanotech.svg

  - name: Free Replicators
    kind: technology
    points: {nano: 10}
    requires: [Drexlerian Nanotech]
    flavor: Machines that copy themselves from whatever is lying around. One becomes two, two become four…
    art: art/free-replicators.svg

  # Computers and minds

  - name: Gigaflop Desktops
    kind: technology
    points: {robo: 1}
    flavor: A billion sums a second. Yesterday’s supercomputer now sits on every desk.
    art: art/gigaflop-desktops.svg

  - name: Internet
    kind: technology
    points: {robo: 2}
    flavor: Any computer can talk to any other, so one person’s discovery is everyone’s by morning.
    art: art/internet.svg

  - name: International Fiberoptic Backbone
    kind: technology
    points: {bio: 1, nano: 1, robo: 2}
    requires: [Internet]
    flavor: Threads of glass under the oceans carry ideas between continents as flashes of light.
    art: art/international-fiberoptic-backbone.svg

  - name: Distributed Personal Processing
    kind: technology
    points: {robo: 1}
    requires: [Internet]
    flavor: Millions of idle gadgets each take one piece of a problem too big for any of them.
    art: art/distributed-personal-processing.svg

  - name: Cognitive Engineering
    kind: technology
    points: {bio: 1, robo: 3}
    flavor: Once we know how thinking works, a mind is something that we can design.
    art: art/cognitive-engineering.svg

  - name: Memetics
    kind: technology
    points: {robo: 4}
    requires: [Cognitive Engineering]
    flavor: Ideas spread and mutate like germs. This is the science of breeding catchy ones.
    art: art/memetics.svg

  - name: Friendly AI
    kind: technology
    points: {robo: 4}
    requires: [Cognitive Engineering]
    flavor: A mind smarter than ours, built to care what happens to us. The second part is the hard part.
    art: art/friendly-ai.svg

  - name: Direct Neural Interface
    kind: technology
    points: {bio: 4, robo: 4}
    requires:
      - at_least: {bio: 10, robo: 10}
    flavor: No keys, no screen. A link from nerve to circuit lets you think straight to a computer.
    art: art/direct-neural-interface.svg

  - name: Uploading
    kind: technology
    points: {bio: 4, robo: 4}
    requires: [Friendly AI, Direct Neural Interface]
    flavor: Copy every connection in a brain, and the person wakes up as software.
    art: art/uploading.svg

  - name: Many People Uploaded
    kind: event
    points: {bio: 2, robo: 4}
    requires: [Uploading]
    effects:
      - prevent_catastrophe: robo
    flavor: The machines can hardly wipe us out when so many of them are us.
    art: art/many-people-uploaded.svg

  # Space, and trouble

  - name: Cheap Space Access
    kind: technology
    points: {nano: 1, robo: 1}
    effects: [extra_turn]
    flavor: When a rocket flies as often as an airliner, orbit is just another place to work.
    art: art/cheap-space-access.svg

  - name: Earth Orbit Colonized
    kind: event
    requires: [Cheap Space Access, Hermetic Life Support]
    effects:
      - prevent_catastrophe: nano
    flavor: Whatever eats the planet, it cannot reach the people upstairs.
    art: art/earth-orbit-colonized.svg

  - name: High Tech Terrorism
    kind: event
    points: {bio: 5, nano: 5}
    effects:
      - trigger_catastrophe: {tracks: [bio, nano], within: 5}
    flavor: The stronger the tools, the fewer people it takes to end the world.
    art: art/high-tech-terrorism.svg
    rulings:
      - Each track is tested alone, as things stood before this card. If a Catastrophe happens, the card's points are not added.
      - At the opening scores both tracks are close enough, so playing this card first ends the game at once.

  # Bans

  - name: Oversight Committee
    kind: ban
    type: bio
    copies: 2
    flavor: Research may resume as soon as the experts agree that it is safe. They meet twice a year.
    art: art/oversight-committee.svg

  - name: Patented Organism
    kind: ban
    type: bio
    copies: 2
    flavor: A company owns the genes, so nobody else may grow, study or improve them.
    art: art/patented-organism.svg

  - name: Tool Used As Weapon
    kind: ban
    type: bio
    flavor: What can cure can also kill. One misuse, and it is locked away from everyone.
    art: art/tool-used-as-weapon.svg

  - name: Monopoly
    kind: ban
    type: nano
    copies: 2
    flavor: With one seller and no rivals, the future costs more than anyone can pay.
    art: art/monopoly.svg

  - name: Fear, Uncertainty, and Doubt
    kind: ban
    type: nano
    copies: 2
    flavor: No need to prove it dangerous. Just keep asking whether it might be.
    art: art/fear-uncertainty-and-doubt.svg

  - name: Manufacturer Shortage
    kind: ban
    type: nano
    flavor: The design works perfectly. There is just no factory able to make it.
    art: art/manufacturer-shortage.svg

  - name: National (In)security
    kind: ban
    type: robo
    copies: 2
    flavor: Too useful to let an enemy have it, so it is kept secret from friends as well.
    art: art/national-in-security.svg

  - name: Luddite Strike
    kind: ban
    type: robo
    copies: 2
    flavor: Weavers once smashed the looms that took their jobs. The idea never went away.
    art: art/luddite-strike.svg

  - name: Misleading Definitions Circulated
    kind: ban
    type: robo
    flavor: Change what a word means, and people will vote against a thing they use daily.
    art: art/misleading-definitions-circulated.svg

  # Unbans

  - name: Sunset Clause Expires
    kind: unban
    copies: 2
    flavor: The law came with an end date, and nobody remembered to renew it.
    art: art/sunset-clause-expires.svg

  - name: Treaty Defection
    kind: unban
    copies: 2
    flavor: A worldwide ban lasts until one country sees a profit in walking out.
    art: art/treaty-defection.svg

  - name: Freedom of Speech Lawsuit
    kind: unban
    copies: 2
    flavor: A blueprint is only words and numbers, says the court, and words are free.
    art: art/freedom-of-speech-lawsuit.svg

  - name: Law Rendered Unenforceable
    kind: unban
    flavor: When anyone can do it at home, no police force is big enough to stop it.
    art: art/law-rendered-unenforceable.svg

  - name: Media Frenzy Fades
    kind: unban
    flavor: The cameras find something new to fear, and the labs quietly reopen.
    art: art/media-frenzy-fades.svg

  - name: Unions Demand Better Working Conditions
    kind: unban
    flavor: Let the machines have the dirty, dangerous jobs, say the people who do them.
    art: art/unions-demand-better-working-conditions.svg

  - name: Celebrity Life Saved
    kind: unban
    flavor: It was unnatural and wrong, until it cured somebody famous.
    art: art/celebrity-life-saved.svg

  # Reference cards are printed but never dealt. Their words are in their layouts, where the
  # numbers can be read from `rules:` above.

  - {name: How to Play, kind: reference, layout: how-to-play}
  - {name: The Four Kinds, kind: reference, layout: four-kinds}
  - {name: How It Ends, kind: reference, layout: how-it-ends}
