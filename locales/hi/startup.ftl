language_name = हिन्दी

startup_title = Dragon Snake: साँप का खेल
startup_loading = Dragon Snake लोड हो रहा है…
startup_failed = गेम लोड नहीं हुआ। इंटरनेट जाँचें, या कोई नया ब्राउज़र आज़माएँ।
startup_crashed = किसी गड़बड़ी से गेम रुक गया।
startup_no_webassembly = गेम को WebAssembly चाहिए। उसे चालू करें, या कोई दूसरा ब्राउज़र आज़माएँ।
startup_old_browser = यह ब्राउज़र गेम के लिए बहुत पुराना है। Chrome 111, Firefox 121, Safari या iOS 16.2, या इनसे नया चाहिए।
startup_reload = रीलोड करें
