// All that a plugin of bsxmud sees. A plugin is a shared library that exports mud_plugin_open().
// It links to nothing of the driver: each side hands the other a table of functions, and the
// driver's things stay behind pointers. No exception may cross.
//
// A turn is one event: a connection, a line of input, a call_out, a round of heart beats, a timer.
#pragma once

#include <cstddef>
#include <cstdint>

namespace mud::plugin {

// Rises with every change to this file.
constexpr int version = 1;

struct Object;      // good until the turn ends, even if it is destructed meanwhile
struct Connection;  // good until Plugin::on_close()
struct Value;       // an efun's argument is good until the efun returns; others until LPC next runs

struct Bytes {
  const char* data;
  std::size_t size;
};

enum class Type { integer, real, string, object, array, mapping, function };
enum class Outcome { returned, missing, failed };

struct Contents {
  Type type;
  std::int64_t integer;  // a destructed object is the integer 0
  double real;
  Bytes string;
  Object* object;
  std::size_t items;  // of an array; of a mapping, keys and values together
};

struct Facts {
  Object* object;
  Bytes name;           // as file_name() gives it
  Bytes program;        // the file that it was compiled from
  std::int64_t serial;  // no two objects have the same
  Object* environment;
  Connection* connection;
  bool living, destructed;
};

struct Driver {
  int version;

  // Only during mud_plugin_open(). `declaration` is like "string *f(mixed, mixed?)", where ? marks
  // an argument that may be left out. `id` comes back in Plugin::call_efun().
  void (*add_efun)(const char* declaration, std::size_t id);
  void (*define_macro)(const char* name);

  Contents (*open)(const Value* value);
  // Fills in Contents::items pointers; for a mapping key, value, key, value...
  void (*list_items)(const Value* value, const Value** items);

  // Values are made on a stack. An array or mapping takes its items off it.
  void (*push_integer)(std::int64_t number);
  void (*push_string)(Bytes text);
  void (*push_object)(Object* object);
  void (*push_array)(std::size_t items);
  void (*push_mapping)(std::size_t pairs);
  // Makes the running efun end in an LPC error.
  void (*raise)(Bytes message);

  Facts (*facts)(Object* object);
  void (*each_inside)(Object* object, void (*visit)(void* context, const Facts& facts),
                      void* context);
  Object* (*find)(Bytes name);  // loads nothing
  Object* (*master)();
  bool (*defines)(Object* object, const char* function);
  // Takes `count` arguments off the stack. An LPC error is reported as usual.
  Outcome (*apply)(Object* object, const char* function, std::size_t count, const Value** result);

  Object* (*object_of)(Connection* connection);  // may be null
  // In order with the text, but past Plugin::on_text() and the change of line ends.
  void (*write)(Connection* connection, Bytes bytes);
  std::size_t (*unsent)(Connection* connection);
  // As if it had just come, but past Plugin::on_input().
  void (*add_input)(Connection* connection, Bytes bytes);

  // Each asks for one Plugin::on_wake(): at the end of this turn, before its output is written...
  void (*wake_after_turn)(void* self);
  // ...or after a delay, in place of the one that this call asked for before.
  void (*wake_in)(void* self, std::int64_t microseconds);

  const char* (*mudlib_directory)();  // absolute
  void (*log)(Bytes line);
};

struct Plugin {
  int version;
  void* self;

  // Leaves one value on the stack, or calls Driver::raise().
  void (*call_efun)(void* self, std::size_t id, Object* caller, const Value* const* arguments,
                    std::size_t count);
  // Input after telnet decoding, and text before telnet encoding. Each gives what is to go on, good
  // until its next call. These three must not run LPC.
  Bytes (*on_input)(void* self, Connection* connection, Bytes bytes);
  Bytes (*on_text)(void* self, Connection* connection, Bytes text);
  void (*on_close)(void* self, Connection* connection);
  void (*on_wake)(void* self);
  // The last call, at shutdown.
  void (*close)(void* self);
};

}  // namespace mud::plugin

// Null if the driver's version is another.
extern "C" [[gnu::visibility("default")]] const mud::plugin::Plugin* mud_plugin_open(
    const mud::plugin::Driver* driver);
