<?xml version="1.0"?>
<!-- A top and two trestles, three cells long and one deep. -->
<Data>
  <list id="model">
    <list id="default">
      <list id="shape">
        <string id="offset">[0, -8, 0]</string>
        <u_int16 id="num">3</u_int16>
        <list id="cube">
          <string id="p3d">[0, 0, 34]</string>
          <string id="p3d">[92, 0, 34]</string>
          <string id="p3d">[0, 28, 34]</string>
          <string id="p3d">[92, 28, 34]</string>
          <string id="p3d">[0, 0, 40]</string>
          <string id="p3d">[92, 0, 40]</string>
          <string id="p3d">[0, 28, 40]</string>
          <string id="p3d">[92, 28, 40]</string>
        </list>
        <list id="cube">
          <string id="p3d">[6, 2, 0]</string>
          <string id="p3d">[16, 2, 0]</string>
          <string id="p3d">[6, 26, 0]</string>
          <string id="p3d">[16, 26, 0]</string>
          <string id="p3d">[6, 2, 34]</string>
          <string id="p3d">[16, 2, 34]</string>
          <string id="p3d">[6, 26, 34]</string>
          <string id="p3d">[16, 26, 34]</string>
        </list>
        <list id="cube">
          <string id="p3d">[76, 2, 0]</string>
          <string id="p3d">[86, 2, 0]</string>
          <string id="p3d">[76, 26, 0]</string>
          <string id="p3d">[86, 26, 0]</string>
          <string id="p3d">[76, 2, 34]</string>
          <string id="p3d">[86, 2, 34]</string>
          <string id="p3d">[76, 26, 34]</string>
          <string id="p3d">[86, 26, 34]</string>
        </list>
      </list>
    </list>
    <string id="sprite">gfx/table.png</string>
  </list>
</Data>
