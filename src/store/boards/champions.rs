//! Stores who was given the champion's role, because Discord does not list a role's holders without a privileged
//! intent.

use serde::Deserialize;

use crate::{
    game::{PlayerId, RoleId, ServerId},
    store::{Result, Statement, Store},
};

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Holder {
    pub player_id: PlayerId,
    pub role_id: RoleId,
}

pub async fn holders(store: &Store, server: ServerId) -> Result<Vec<Holder>> {
    store.rows(sql!("SELECT player_id, role_id FROM champions WHERE server_id = $1", server)).await
}

pub fn replace(server: ServerId, holders: &[Holder]) -> Vec<Statement> {
    let rows = holders.iter().map(|holder| row![server, holder.player_id, holder.role_id.0]);
    let insert =
        Statement::insert("INSERT INTO champions (server_id, player_id, role_id) VALUES {rows}", rows);
    [sql!("DELETE FROM champions WHERE server_id = $1", server)].into_iter().chain(insert).collect()
}
