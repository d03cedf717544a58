#pragma once

#include "framelens/core/session.h"

// What the window remembers for the user, outside any library.
namespace framelens::ui {

/// Names the application, which places its settings, and applies the remembered theme.
void prepareApplication();

void switchTheme();

SessionId lastSession(const std::filesystem::path& library);
void rememberLastSession(const std::filesystem::path& library, SessionId id);

} // namespace framelens::ui
