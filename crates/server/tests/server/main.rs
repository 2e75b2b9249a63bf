//! The server as its clients meet it: in this process, on loopback, over real sockets.

mod audience;
mod bad_input;
mod builder;
mod cards;
mod connections;
mod damage;
mod family;
mod fuzz;
mod goals;
mod growth;
mod guards;
mod hosting;
mod limits;
mod listening;
mod lobby;
mod lost_phones;
mod models;
mod network;
mod restart;
mod secrets;
mod shelves;
mod stand_in;
mod support;
mod tellers;
mod typed;
mod waiting;
