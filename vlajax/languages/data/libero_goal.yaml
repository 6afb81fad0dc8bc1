# In task order. The names and the English are LIBERO's (MIT licence).
# All languages but English are model-translated.
- name: open_the_middle_drawer_of_the_cabinet
  en: open the middle drawer of the cabinet
  zh: 打开柜子中间的抽屉
  fr: ouvre le tiroir du milieu du meuble
  ja: キャビネットの真ん中の引き出しを開けて
  ko: 수납장의 가운데 서랍을 열어 줘
  es: abre el cajón del medio del armario
  pt: abra a gaveta do meio do armário
  ar: افتح الدرج الأوسط للخزانة
  th: เปิดลิ้นชักกลางของตู้
  vi: mở ngăn kéo giữa của tủ
- name: put_the_bowl_on_the_stove
  en: put the bowl on the stove
  zh: 把碗放到炉子上
  fr: mets le bol sur la plaque de cuisson
  ja: ボウルをコンロの上に置いて
  ko: 그릇을 스토브 위에 놓아 줘
  es: pon el cuenco sobre la estufa
  pt: coloque a tigela no fogão
  ar: ضع الوعاء على الموقد
  th: วางชามบนเตา
  vi: đặt cái bát lên bếp
- name: put_the_wine_bottle_on_top_of_the_cabinet
  en: put the wine bottle on top of the cabinet
  zh: 把葡萄酒瓶放到柜子顶上
  fr: mets la bouteille de vin sur le dessus du meuble
  ja: ワインボトルをキャビネットの上に置いて
  ko: 와인 병을 수납장 위에 놓아 줘
  es: pon la botella de vino encima del armario
  pt: coloque a garrafa de vinho em cima do armário
  ar: ضع زجاجة النبيذ فوق الخزانة
  th: วางขวดไวน์ไว้บนหลังตู้
  vi: đặt chai rượu vang lên nóc tủ
- name: open_the_top_drawer_and_put_the_bowl_inside
  en: open the top drawer and put the bowl inside
  zh: 打开最上层的抽屉，把碗放进去
  fr: ouvre le tiroir du haut et mets le bol dedans
  ja: 一番上の引き出しを開けてボウルを中に入れて
  ko: 맨 위 서랍을 열고 그릇을 안에 넣어 줘
  es: abre el cajón superior y pon el cuenco dentro
  pt: abra a gaveta de cima e coloque a tigela dentro
  ar: افتح الدرج العلوي وضع الوعاء بداخله
  th: เปิดลิ้นชักบนสุดแล้วใส่ชามไว้ข้างใน
  vi: mở ngăn kéo trên cùng và đặt cái bát vào trong
- name: put_the_bowl_on_top_of_the_cabinet
  en: put the bowl on top of the cabinet
  zh: 把碗放到柜子顶上
  fr: mets le bol sur le dessus du meuble
  ja: ボウルをキャビネットの上に置いて
  ko: 그릇을 수납장 위에 놓아 줘
  es: pon el cuenco encima del armario
  pt: coloque a tigela em cima do armário
  ar: ضع الوعاء فوق الخزانة
  th: วางชามไว้บนหลังตู้
  vi: đặt cái bát lên nóc tủ
- name: push_the_plate_to_the_front_of_the_stove
  en: push the plate to the front of the stove
  zh: 把盘子推到炉子前面
  fr: pousse l'assiette devant la plaque de cuisson
  ja: 皿をコンロの前まで押して
  ko: 접시를 스토브 앞으로 밀어 줘
  es: empuja el plato hasta delante de la estufa
  pt: empurre o prato para a frente do fogão
  ar: ادفع الطبق إلى أمام الموقد
  th: ดันจานไปไว้หน้าเตา
  vi: đẩy cái đĩa ra phía trước bếp
- name: put_the_cream_cheese_in_the_bowl
  en: put the cream cheese in the bowl
  zh: 把奶油奶酪放进碗里
  fr: mets le fromage à la crème dans le bol
  ja: クリームチーズをボウルに入れて
  ko: 크림치즈를 그릇에 넣어 줘
  es: pon el queso crema en el cuenco
  pt: coloque o queijo cremoso na tigela
  ar: ضع الجبن الكريمي في الوعاء
  th: ใส่ครีมชีสลงในชาม
  vi: cho phô mai kem vào bát
- name: turn_on_the_stove
  en: turn on the stove
  zh: 打开炉子
  fr: allume la plaque de cuisson
  ja: コンロをつけて
  ko: 스토브를 켜 줘
  es: enciende la estufa
  pt: ligue o fogão
  ar: شغّل الموقد
  th: เปิดเตา
  vi: bật bếp
- name: put_the_bowl_on_the_plate
  en: put the bowl on the plate
  zh: 把碗放到盘子上
  fr: mets le bol sur l'assiette
  ja: ボウルを皿の上に置いて
  ko: 그릇을 접시 위에 놓아 줘
  es: pon el cuenco sobre el plato
  pt: coloque a tigela no prato
  ar: ضع الوعاء على الطبق
  th: วางชามบนจาน
  vi: đặt cái bát lên đĩa
- name: put_the_wine_bottle_on_the_rack
  en: put the wine bottle on the rack
  zh: 把葡萄酒瓶放到架子上
  fr: mets la bouteille de vin sur le casier
  ja: ワインボトルをラックに置いて
  ko: 와인 병을 거치대에 놓아 줘
  es: pon la botella de vino en el estante
  pt: coloque a garrafa de vinho no suporte
  ar: ضع زجاجة النبيذ على الرف
  th: วางขวดไวน์บนชั้นวาง
  vi: đặt chai rượu vang lên giá
