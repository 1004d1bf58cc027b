//! Check words, which two players compare to know that nobody is between them.

use iroh::endpoint::Connection;

/// Whoever is in between has only the seconds of a handshake to make two connections give the same ones.
const COUNT: usize = 5;
const WORDS: &str = "\
    acorn album amber anchor apple apron arrow attic autumn badge bagel bamboo banjo barrel basket beacon \
    beetle berry biscuit blanket bonnet bottle bramble bridge bronze bubble bucket button cabin cactus \
    camel candle canoe canvas carpet carrot castle cedar cellar chalk cherry chimney circus clover cobalt \
    coconut comet compass copper coral cotton cradle crayon cricket crystal curtain daisy dancer desert \
    diamond dolphin donkey dragon drum eagle echo elbow ember engine falcon feather ferry fiddle flag \
    flute forest fossil fountain fox galaxy garden garlic giant ginger glacier glove goose granite grape \
    guitar hammer harbour harvest hazel hedge helmet heron honey hotel igloo insect iron island ivory \
    jacket jaguar jelly jewel jigsaw jungle kayak kettle kite kitten kiwi koala ladder lagoon lamp lantern \
    lemon lentil letter lily lion lizard lobster magnet mango maple marble meadow melon mirror mitten \
    monkey mosaic motor muffin mustard napkin needle nest nickel noodle north nutmeg oasis ocean olive \
    onion orange orchid otter oven owl oyster paddle palace panda paper parrot peach peanut pebble pencil \
    penguin pepper piano pickle pigeon pillow pirate planet plum pocket pony poppy potato pretzel pudding \
    pumpkin puzzle quartz queen quilt rabbit radio radish rainbow raven ribbon river robot rocket ruby \
    saddle salad salmon sandal satin scarf shadow sheriff shovel silver sister slipper snail soap spider \
    spinach sponge spoon squirrel statue sugar summer sunset swan table teapot temple thimble thunder \
    ticket tiger timber toast tomato torch towel tractor trumpet tulip tunnel turnip turtle uncle unicorn \
    valley velvet violin volcano waffle wagon walnut walrus wheat whistle willow window winter wizard wolf \
    yacht";

/// From the connection's own keys, so both ends get the same.
pub(crate) fn check_words(connection: &Connection) -> Option<String> {
    let mut bytes = [0; COUNT];
    connection.export_keying_material(&mut bytes, b"EXPORTER-tidewire-check-words", b"").ok()?;
    let words: Option<Vec<_>> = bytes.into_iter().map(|it| WORDS.split(' ').nth(it.into())).collect();
    Some(words?.join(" "))
}
