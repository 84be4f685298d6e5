<?xml version="1.0"?>
<Data>
  <list id="default">
    <list id="gfx/portcullis-down.png">
      <bool id="mask">0</bool>
      <bool id="mirrored_x">0</bool>
      <u_int32 id="delay">0</u_int32>
    </list>
  </list>
  <list id="open">
    <list id="gfx/portcullis-rising-1.png">
      <bool id="mask">0</bool>
      <bool id="mirrored_x">0</bool>
      <u_int32 id="delay">150</u_int32>
    </list>
    <list id="gfx/portcullis-rising-2.png">
      <bool id="mask">0</bool>
      <bool id="mirrored_x">0</bool>
      <u_int32 id="delay">150</u_int32>
    </list>
    <list id="gfx/portcullis-up.png">
      <bool id="mask">0</bool>
      <bool id="mirrored_x">0</bool>
      <u_int32 id="delay">0</u_int32>
    </list>
  </list>
</Data>
