//! Asks for the token, on a first run in a terminal.

use std::{
    io::{self, IsTerminal},
    path::Path,
};

use anyhow::ensure;
use console::Term;

use crate::{
    config::{self, Config, HOW_TO_GET_A_TOKEN, Variables},
    discord,
};

/// Reads the configuration. If no token is set and the bot was started in a terminal, first asks the user for one.
pub async fn config(mut variables: Variables) -> anyhow::Result<Config> {
    let screen = Term::stderr();
    if variables.has_token() || !screen.is_term() || !io::stdin().is_terminal() || config::misnamed_env_file()
    {
        return Config::new(&variables);
    }
    #[cfg(unix)]
    let _guard = restore_terminal_on_interrupt()?;
    screen.write_line(&format!("make24 needs the token of a Discord bot.\n{HOW_TO_GET_A_TOKEN}\n"))?;
    loop {
        screen.write_str("Or paste the token here (it stays hidden; Enter alone quits): ")?;
        let typed = screen.read_secure_line()?;
        ensure!(!typed.trim().is_empty(), "DISCORD_TOKEN is not set");
        if let Err(error) = variables.set_token(&typed) {
            screen.write_line(&format!("{error}."))?;
            continue;
        }
        let config = Config::new(&variables)?;
        if discord::checkup::takes_token(&config).await? {
            offer_to_save(&screen, config.token())?;
            return Ok(config);
        }
        screen.write_line("Discord refused that token. It is on the Bot page, and is not the client secret or the public key.")?;
    }
}

/// Restores the terminal if the user presses Ctrl-C at the hidden prompt, which would otherwise leave typing invisible.
/// The handler lasts until the returned guard is dropped.
#[cfg(unix)]
fn restore_terminal_on_interrupt() -> io::Result<impl Sized> {
    use rustix::termios::{OptionalActions, tcgetattr, tcsetattr};
    use tokio::signal::unix::{SignalKind, signal};

    let (before, mut interrupt) = (tcgetattr(io::stdin())?, signal(SignalKind::interrupt())?);
    Ok(tokio_util::task::AbortOnDropHandle::new(tokio::spawn(async move {
        interrupt.recv().await;
        let _ = tcsetattr(io::stdin(), OptionalActions::Now, &before);
        std::process::exit(130)
    })))
}

fn offer_to_save(screen: &Term, token: &str) -> io::Result<()> {
    screen.write_str("Save it in .env in this folder, for the next start? [Y/n] ")?;
    let mut answer = String::new();
    if io::stdin().read_line(&mut answer)? == 0
        || !["", "y", "yes"].contains(&answer.trim().to_lowercase().as_str())
    {
        return screen.write_line("Not saved.");
    }
    // A failure to save is only reported, because the bot can run without the file.
    match config::save_token(Path::new(".env"), token) {
        Ok(()) => screen.write_line("Saved."),
        Err(error) => screen.write_line(&format!("Not saved: {error:#}")),
    }
}
