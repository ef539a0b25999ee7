//! Discord's size limits, as its documentation gives them.

use itertools::Itertools;
use serde_json::Value;

pub const FILE_BYTES: usize = 10 << 20;

type Checked = Result<(), String>;

fn items(list: &Value) -> &[Value] {
    list.as_array().map_or(&[], Vec::as_slice)
}

pub fn components(message: &Value) -> impl Iterator<Item = &Value> {
    items(&message["components"]).iter().flat_map(|row| items(&row["components"]))
}

pub fn options(menu: &Value) -> impl Iterator<Item = &Value> {
    items(&menu["options"]).iter()
}

fn rule(holds: bool, what: &str) -> Checked {
    if holds { Ok(()) } else { Err(what.to_owned()) }
}

fn short(value: &Value, field: &str, most: usize) -> Checked {
    let length = value[field].as_str().map_or(0, |text| text.chars().count());
    rule(length <= most, &format!("{field} is {length} long, and the limit is {most}"))
}

pub fn message(body: &Value, file: &[u8]) -> Checked {
    short(body, "content", 2000)?;
    short(body, "nonce", 25)?;
    for embed in items(&body["embeds"]) {
        short(embed, "description", 4096)?;
        rule(embed["description"].as_str().is_some_and(|text| !text.is_empty()), "an embed is empty")?;
    }
    rule(body["content"].as_str().is_some_and(|text| !text.trim().is_empty()), "the message is empty")?;
    rule(file.len() <= FILE_BYTES, "the file is too large")?;
    // Discord would accept a message without this setting, but would then ping whoever the text mentions.
    rule(body["allowed_mentions"]["parse"] == Value::Array(Vec::new()), "mentions are not switched off")?;
    let rows = items(&body["components"]);
    rule(
        rows.len() <= 5 && rows.iter().all(|row| (1..=5).contains(&items(&row["components"]).len())),
        "too many buttons",
    )?;
    rule(
        components(body).map(|button| button["custom_id"].as_str()).all_unique(),
        "two buttons share an id",
    )?;
    components(body).filter(|component| component["type"] == 3).try_for_each(menu)?;
    let is_alone = |row: &[Value]| row.len() == 1 || row.iter().all(|button| button["type"] == 2);
    rule(rows.iter().all(|row| is_alone(items(&row["components"]))), "a menu shares its row")?;
    let holds_its_choices = |menu: &Value| {
        let most = menu["max_values"].as_u64().unwrap_or(1) as usize;
        most <= 25 && items(&menu["default_values"]).len() <= most
    };
    rule(components(body).all(holds_its_choices), "a menu has too many choices")?;
    components(body).try_for_each(|button| short(button, "label", 80).and(short(button, "custom_id", 100)))
}

fn menu(menu: &Value) -> Checked {
    short(menu, "placeholder", 150)?;
    rule((1..=25).contains(&options(menu).count()), "a menu has 1 to 25 options")?;
    rule(options(menu).map(|option| option["value"].as_str()).all_unique(), "two options share a value")?;
    rule(options(menu).filter(|option| option["default"] == true).count() < 2, "two options are chosen")?;
    options(menu)
        .cartesian_product(["label", "value", "description"])
        .try_for_each(|(option, field)| short(option, field, 100))
}

pub fn form(body: &Value) -> Checked {
    short(body, "title", 45)?;
    short(body, "custom_id", 100)?;
    rule((1..=5).contains(&components(body).count()), "a form has 1 to 5 fields")?;
    components(body).try_for_each(|field| short(field, "label", 45).and(short(field, "placeholder", 100)))
}

pub fn suggestions(body: &Value) -> Checked {
    rule(items(&body["choices"]).len() <= 25, "too many choices")
}

pub fn commands(list: &Value) -> Checked {
    rule(items(list).len() <= 100, "too many commands")?;
    items(list).iter().try_for_each(|command| rule(command_size(command)? <= 8000, "a command is too large"))
}

/// Checks the definition of a command or an option, and returns the total length of its texts.
fn command_size(definition: &Value) -> Result<usize, String> {
    let (name, options) = (definition["name"].as_str().unwrap_or_default(), items(&definition["options"]));
    rule(
        (1..=32).contains(&name.len()) && name == name.to_lowercase(),
        "a name is too long or not in lower case",
    )?;
    let translated =
        definition["description_localizations"].as_object().into_iter().flat_map(|texts| texts.values());
    let lengths = translated
        .chain([&definition["description"]])
        .map(|text| text.as_str().map_or(0, |text| text.chars().count()))
        .collect_vec();
    rule(
        lengths.iter().all(|length| (1..=100).contains(length)),
        &format!("a description of {name} is empty or too long"),
    )?;
    rule(options.len() <= 25, "too many options")?;
    rule(
        options.is_sorted_by_key(|option| option["required"] != true),
        "a required option follows an optional one",
    )?;
    suggestions(definition)?;
    let choices = items(&definition["choices"]).iter().map(|choice| {
        let names = choice["name_localizations"].as_object().into_iter().flat_map(|names| names.values());
        let length = |text: &Value| text.as_str().map_or(0, |text| text.chars().count());
        names.chain([&choice["name"]]).map(length).max().unwrap_or(0) + length(&choice["value"])
    });
    let own = name.len() + lengths.into_iter().max().unwrap_or(0) + choices.sum::<usize>();
    options.iter().map(command_size).fold_ok(own, |sum, size| sum + size)
}
