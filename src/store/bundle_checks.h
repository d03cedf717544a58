#pragma once

#include "src/store/connection.h"

namespace framelens::store {

/// Refuses a bundle that would make its reader compute or hold without bound: one with views or
/// columns that `model` does not compute itself, or with too many numbers. Throws Damage or Error.
void requirePlainRows(Connection& bundle, Connection& model);

} // namespace framelens::store
