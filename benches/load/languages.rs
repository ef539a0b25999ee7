//! Measures the bot's memory once players have used it in every language.

use crate::{
    figures::Figures,
    subject::Subject,
    table::{ADMIN, Person, Table, languages},
};

pub async fn measure(subject: Subject<'_>) -> Figures {
    let mut table = Table::for_binary(subject.database().await).await;
    let bot = subject.spawn(&table).await;
    for (locale, channel) in languages().into_iter().zip(100..) {
        let who = Person { locale, ..ADMIN.at(channel) };
        for command in ["/help", "/config show", "/deal", "/answer expression:1 mal 2", "/practice", "/stats"]
        {
            table.run(who, command).await;
        }
        table.interact(|world| world.typing(who, "/config timezone zone:b")).await;
    }
    let mut figures = Figures::default();
    figures.add("memory, MB", bot.megabytes("VmRSS:"));
    figures.add("peak memory, MB", bot.megabytes("VmHWM:"));
    table.take_all();
    figures
}
