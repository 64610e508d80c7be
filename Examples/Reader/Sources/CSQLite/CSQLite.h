#if __has_include(<sqlite3.h>)
#include <sqlite3.h>
#else
#error "The Reader example needs SQLite. On Debian or Ubuntu: sudo apt-get install libsqlite3-dev"
#endif
