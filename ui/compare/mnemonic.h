#pragma once

#include <QString>

namespace framelens::ui {

/// For a user's text on a button or in a menu, where "&" would underline the next letter.
inline QString withoutMnemonic(QString text) {
    return text.replace("&", "&&");
}

} // namespace framelens::ui
