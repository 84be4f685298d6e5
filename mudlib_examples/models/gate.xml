<?xml version="1.0"?>
<!-- An arch, five cells long, which has one state, and behind it a portcullis, which has two. -->
<Data>
  <list id="model">
    <list id="default">
      <list id="shape">
        <string id="offset">[0, 20, 0]</string>
        <u_int16 id="num">3</u_int16>
        <list id="cube">
          <string id="p3d">[0, 4, 0]</string>
          <string id="p3d">[28, 4, 0]</string>
          <string id="p3d">[0, 24, 0]</string>
          <string id="p3d">[28, 24, 0]</string>
          <string id="p3d">[0, 4, 88]</string>
          <string id="p3d">[28, 4, 88]</string>
          <string id="p3d">[0, 24, 88]</string>
          <string id="p3d">[28, 24, 88]</string>
        </list>
        <list id="cube">
          <string id="p3d">[124, 4, 0]</string>
          <string id="p3d">[152, 4, 0]</string>
          <string id="p3d">[124, 24, 0]</string>
          <string id="p3d">[152, 24, 0]</string>
          <string id="p3d">[124, 4, 88]</string>
          <string id="p3d">[152, 4, 88]</string>
          <string id="p3d">[124, 24, 88]</string>
          <string id="p3d">[152, 24, 88]</string>
        </list>
        <list id="cube">
          <string id="p3d">[0, 4, 88]</string>
          <string id="p3d">[152, 4, 88]</string>
          <string id="p3d">[0, 24, 88]</string>
          <string id="p3d">[152, 24, 88]</string>
          <string id="p3d">[0, 4, 124]</string>
          <string id="p3d">[152, 4, 124]</string>
          <string id="p3d">[0, 24, 124]</string>
          <string id="p3d">[152, 24, 124]</string>
        </list>
      </list>
    </list>
    <string id="sprite">gfx/arch.png</string>
  </list>
  <list id="model">
    <list id="default">
      <list id="shape">
        <string id="offset">[0, 24, 0]</string>
        <u_int16 id="num">1</u_int16>
        <list id="cube">
          <string id="p3d">[28, 0, 0]</string>
          <string id="p3d">[124, 0, 0]</string>
          <string id="p3d">[28, 4, 0]</string>
          <string id="p3d">[124, 4, 0]</string>
          <string id="p3d">[28, 0, 96]</string>
          <string id="p3d">[124, 0, 96]</string>
          <string id="p3d">[28, 4, 96]</string>
          <string id="p3d">[124, 4, 96]</string>
        </list>
      </list>
    </list>
    <list id="open">
      <list id="shape">
        <string id="offset">[0, 52, 0]</string>
        <u_int16 id="num">1</u_int16>
        <list id="cube">
          <string id="p3d">[28, 0, 72]</string>
          <string id="p3d">[124, 0, 72]</string>
          <string id="p3d">[28, 4, 72]</string>
          <string id="p3d">[124, 4, 72]</string>
          <string id="p3d">[28, 0, 124]</string>
          <string id="p3d">[124, 0, 124]</string>
          <string id="p3d">[28, 4, 124]</string>
          <string id="p3d">[124, 4, 124]</string>
        </list>
      </list>
    </list>
    <string id="sprite">gfx/portcullis.xml</string>
  </list>
</Data>
