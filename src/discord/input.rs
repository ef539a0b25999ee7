//! Reads the options that a slash command came with.

use serenity::all::{CommandData, CommandDataOption, CommandDataOptionValue as Given};

use super::ids;
use crate::{
    game::{Input, Value},
    service::Caller,
};

pub fn read(data: &CommandData, caller: &Caller) -> Input {
    let (name, options) = match data.options.as_slice() {
        [CommandDataOption { name, value: Given::SubCommand(options), .. }] => (name, options.as_slice()),
        options => (&data.name, options),
    };
    let values = options.iter().filter_map(|option| Some((option.name.clone(), value(data, &option.value)?)));
    Input { values: values.collect(), ..caller.blank_input(name) }
}

fn value(data: &CommandData, given: &Given) -> Option<Value> {
    Some(match *given {
        Given::Boolean(flag) => Value::Flag(flag),
        Given::Integer(number) => Value::Number(number),
        Given::String(ref text) => Value::Text(text.clone()),
        Given::Channel(channel) => Value::Channel(channel.into()),
        Given::Role(role) => Value::Role(role.into()),
        Given::User(id) => {
            let (user, member) = (data.resolved.users.get(&id)?, data.resolved.members.get(&id));
            Value::Player {
                player: ids::player(user, member.and_then(|member| member.nick.as_deref())),
                is_bot: user.bot,
            }
        }
        _ => return None,
    })
}
