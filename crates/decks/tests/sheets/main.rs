mod bundles;
mod export;
mod faults;
mod files;
mod fuzz;
mod limits;
mod text;
mod workbooks;
