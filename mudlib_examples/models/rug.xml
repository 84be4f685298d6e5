<?xml version="1.0"?>
<!-- It lies below z = 0, so it blocks nothing. The offset hangs the sprite below the foot, where
     it hides the feet of no one who stands further back. -->
<Data>
  <list id="model">
    <list id="default">
      <list id="shape">
        <string id="offset">[0, 98, 0]</string>
        <u_int16 id="num">1</u_int16>
        <list id="cube">
          <string id="p3d">[0, 0, -2]</string>
          <string id="p3d">[176, 0, -2]</string>
          <string id="p3d">[0, 96, -2]</string>
          <string id="p3d">[176, 96, -2]</string>
          <string id="p3d">[0, 0, 0]</string>
          <string id="p3d">[176, 0, 0]</string>
          <string id="p3d">[0, 96, 0]</string>
          <string id="p3d">[176, 96, 0]</string>
        </list>
      </list>
    </list>
    <string id="sprite">gfx/rug.png</string>
  </list>
</Data>
